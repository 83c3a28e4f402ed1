#pragma once

#include "common/BackgroundJob.h"
#include "graph/RunGraph.h"
#include "graph/RunPage.h"
#include "layout/Picture.h"

class QComboBox;

namespace faultline {

class Banner;
class GraphCanvas;
class GraphSearch;
class LegendView;

/// The dependency graph of the chosen run, or of the module folder.
class GraphPage : public RunPage
{
    Q_OBJECT

public:
    explicit GraphPage(Selection &selection, QWidget *parent = nullptr);

    /// Saves what is shown as SVG, PNG or DOT, as the suffix says.
    void exportTo(const QString &path);

private:
    struct Source
    {
        std::shared_ptr<const Analysis> analysis;
        std::optional<std::size_t> run;
    };
    struct Drawn
    {
        std::shared_ptr<const RunGraph> run;
        graph::Folding folding;
        std::shared_ptr<const layout::Picture> picture;
    };

    void load(const std::shared_ptr<const Analysis> &analysis, std::optional<std::size_t> run) override;
    void unload() override;
    void showAddress(const Address &address) override;

    QAction *addCommand(const QString &text, const QKeySequence &shortcut, const char *icon,
                        const std::function<void()> &run);
    void addNodeCommands();
    QLayout *makeToolBar();

    /// Lays the graph out anew, as m_folding says. That of m_due is built first.
    void refold();
    void showPicture(Drawn drawn);
    void offerScopes();
    /// Makes the item that shows @p node the current one, and widens the scope if there is none.
    void goTo(graph::NodeId node);
    void showCurrent();
    void choose(graph::NodeId node);
    const graph::Item *currentItem() const;

    void activate();
    void setUnfolded(const std::string &group, bool unfolded);
    void setAllUnfolded(bool unfolded);
    void goToMatch(graph::NodeId node);
    void showMatches();
    void askWhereToExport();

    std::shared_ptr<const RunGraph> m_run;
    std::optional<Source> m_due; ///< What is to take the place of m_run.
    graph::Folding m_folding;
    std::optional<graph::NodeId> m_node; ///< The current one. It stays when groups fold around it.
    BackgroundJob m_building;
    BackgroundJob m_exporting;

    GraphCanvas *m_canvas;
    QComboBox *m_scope;
    GraphSearch *m_search;
    QLabel *m_about;
    QLabel *m_origin;
    LegendView *m_legend;
    Banner *m_banner;
    QAction *m_showLog = nullptr;
    QAction *m_showSource = nullptr;
    QAction *m_unfold = nullptr;
    QAction *m_fold = nullptr;
    QAction *m_bookkeeping = nullptr;
};

} // namespace faultline
