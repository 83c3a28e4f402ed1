#include "common/Actions.h"

#include "common/Icons.h"

#include <QRegularExpression>
#include <QToolButton>

namespace faultline {

QAction *makeAction(QObject *owner, const QString &text, const QKeySequence &shortcut, const char *icon)
{
    auto *action = new QAction(icon ? icons::named(icon) : QIcon(), text, owner);
    action->setIconVisibleInMenu(false);
    // Japanese has the mnemonic after the text, where only a menu should show it.
    static const QRegularExpression appendedMnemonic(QStringLiteral(R"(\(&\w\))"));
    if (text.contains(appendedMnemonic)) {
        action->setIconText(QString(text).remove(appendedMnemonic));
        action->setToolTip(action->iconText());
    }
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QToolButton *toolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

} // namespace faultline
