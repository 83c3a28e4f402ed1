#pragma once

#include "common/Selection.h"
#include "source/SourceMarks.h"
#include "viewer/RowLayout.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace faultline {

class ModuleTreeModel;
class TextPane;
class VersionBar;

/// The opened module folders: their tree beside one file, with the faults underlined.
class SourcePage : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePage(Selection &selection, QWidget *parent = nullptr);

    TextPane &pane() const { return *m_pane; }
    VersionBar &versionBar() const { return *m_versionBar; }
    QList<QAction *> goActions() const { return {m_definition, m_back, m_edit}; }

    bool eventFilter(QObject *watched, QEvent *event) override;

Q_SIGNALS:
    void editRequested(const QString &path, int line);

private:
    struct Visit
    {
        SourceKey file;
        TextPosition position;
    };

    void arrange();
    void showAnalysis();
    void showFile(const SourceKey &key);
    void showSource(const SourceExcerpt &source);
    void tintFinding();
    void chooseFindingAt(LineNumber line);
    void updateActions();
    void goToDefinition();
    void goBack();
    void requestEdit();

    const std::vector<SourceMark> &marks() const;
    std::vector<SourceMark> marksOn(LineNumber line) const;
    std::optional<config::Place> definitionAtCursor() const;

    Selection &m_selection;
    std::shared_ptr<const Analysis> m_analysis; ///< It lags behind a growing log as long as the marks are the same.
    SourceMarks m_marks;
    SourceKey m_key;
    std::shared_ptr<const config::SourceFile> m_file; ///< Null while none is shown.
    std::vector<Visit> m_history;
    bool m_leading = false; ///< The selection is following this page, so the page must not follow it.

    ModuleTreeModel *m_model;
    QTreeView *m_tree;
    QLabel *m_path;
    TextPane *m_pane;
    VersionBar *m_versionBar;
    QAction *m_showTree;
    QAction *m_definition;
    QAction *m_back;
    QAction *m_edit;
};

} // namespace faultline
