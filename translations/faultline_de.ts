<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>AdviceWriter</name>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>weniger als eine Minute</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalyzeCommand</name>
    <message>
        <source>Says why a Terraform or OpenTofu run failed, and what to do about it.</source>
        <translation>Erklärt, warum ein Terraform- oder OpenTofu-Lauf fehlgeschlagen ist und was zu tun ist.</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PFAD</translation>
    </message>
    <message>
        <source>A log, an archive or folder of logs, a module folder, provider schemas, or - for standard input.</source>
        <translation>Ein Log, ein Archiv oder Ordner mit Logs, ein Modulordner, Provider-Schemas oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PFAD...</translation>
    </message>
    <message>
        <source>--public and --no-redact contradict each other.</source>
        <translation>--public und --no-redact schließen einander aus.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name.</source>
        <translation>%1 ist eine der Eingaben. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>ArchiveReader</name>
    <message>
        <source>It holds too many files. Unpack it, and open the ones that matter.</source>
        <translation>Es enthält zu viele Dateien. Entpacken Sie es und öffnen Sie nur die wichtigen.</translation>
    </message>
    <message>
        <source>unexpected end</source>
        <translation>unerwartetes Ende</translation>
    </message>
    <message>
        <source>It is cut short or damaged (%1).</source>
        <translation>Es ist unvollständig oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>It unpacks to far more than a log of its size would.</source>
        <translation>Entpackt ist es weit größer, als es ein Log dieser Größe wäre.</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n Ressource</numerusform>
            <numerusform>%n Ressourcen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instance(s)</source>
        <translation>
            <numerusform>%n Instanz</numerusform>
            <numerusform>%n Instanzen</numerusform>
        </translation>
    </message>
    <message>
        <source>It never started; the inputs don&apos;t show what it waited for.</source>
        <translation>Nie gestartet; die Eingaben zeigen nicht, worauf gewartet wurde.</translation>
    </message>
    <message>
        <source>It waited for %1, which failed.</source>
        <translation>Wartete auf %1, das fehlgeschlagen ist.</translation>
    </message>
    <message numerus="yes">
        <source>Through %n other(s), it waited for %1, which failed.</source>
        <translation>
            <numerusform>Wartete über %n weiteren Knoten auf %1, das fehlgeschlagen ist.</numerusform>
            <numerusform>Wartete über %n weitere Knoten auf %1, das fehlgeschlagen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>This log shows no dependencies. Add its trace, plan JSON or module folder.</source>
        <translation>Dieses Log zeigt keine Abhängigkeiten. Fügen Sie den Trace, das Plan-JSON oder den Modulordner hinzu.</translation>
    </message>
    <message>
        <source>From the graph in the trace.</source>
        <translation>Aus dem Graphen im Trace.</translation>
    </message>
    <message>
        <source>The trace has no whole graph, so this is pieced together and may lack edges.</source>
        <translation>Der Trace enthält keinen vollständigen Graphen. Dieser ist zusammengesetzt; es können Kanten fehlen.</translation>
    </message>
    <message>
        <source>From the module folder.</source>
        <translation>Aus dem Modulordner.</translation>
    </message>
    <message>
        <source>From plan JSON, which hides dependencies through local values.</source>
        <translation>Aus dem Plan-JSON, das Abhängigkeiten über lokale Werte nicht zeigt.</translation>
    </message>
    <message>
        <source>The links are inferred from the order in the error. Add the module folder or a trace to be sure.</source>
        <translation>Die Kanten sind aus der Reihenfolge in der Fehlermeldung abgeleitet. Gewissheit gibt der Modulordner oder ein Trace.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Has an error</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>No work logged</source>
        <translation>Keine Aktion im Log</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Aus dem State nehmen</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>Init</translation>
    </message>
    <message>
        <source>Wait for lock</source>
        <translation>Warten auf Sperre</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validate</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Refresh</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Wait for approval</source>
        <translation>Warten auf Freigabe</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Apply</translation>
    </message>
    <message>
        <source>Wait to retry</source>
        <translation>Warten auf Wiederholung</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (alt)</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Remove one link of the loop, such as the one by which %1 needs %2.</source>
        <translation>Entfernen Sie eine Kante des Zyklus, etwa die, durch die %1 von %2 abhängt.</translation>
    </message>
    <message>
        <source>Remove one link of the loop, such as the reference from %1 to %2 in %3, line %4.</source>
        <translation>Entfernen Sie eine Kante des Zyklus, etwa die Referenz von %1 auf %2 in %3, Zeile %4.</translation>
    </message>
    <message>
        <source>Further loops run through these nodes.</source>
        <translation>Durch diese Knoten laufen weitere Zyklen.</translation>
    </message>
    <message>
        <source>It is too large, and was cut short.</source>
        <translation>Wegen der Größe gekürzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) left out.</source>
        <translation>
            <numerusform>%n Knoten ausgelassen.</numerusform>
            <numerusform>%n Knoten ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>started %1</source>
        <translation>Beginn %1</translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation>auf dem kritischen Pfad</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s). The log has no clock times, so the bars show only durations, in the order of starting.</source>
        <translation>
            <numerusform>%n Operation. Das Log enthält keine Uhrzeiten; der Balken zeigt nur die Dauer.</numerusform>
            <numerusform>%n Operationen. Das Log enthält keine Uhrzeiten; die Balken zeigen nur die Dauer, in Startreihenfolge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) in %1.</source>
        <translation>
            <numerusform>%n Operation in %1.</numerusform>
            <numerusform>%n Operationen in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Critical path, inferred from the order: %1 in %n step(s).</source>
        <translation>
            <numerusform>Kritischer Pfad, aus der Reihenfolge abgeleitet: %1 in %n Schritt.</numerusform>
            <numerusform>Kritischer Pfad, aus der Reihenfolge abgeleitet: %1 in %n Schritten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Critical path: %1 in %n step(s).</source>
        <translation>
            <numerusform>Kritischer Pfad: %1 in %n Schritt.</numerusform>
            <numerusform>Kritischer Pfad: %1 in %n Schritten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Between them it waited %1.</source>
        <translation>Wartezeit dazwischen: %1.</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>The rule folder %1 does not exist.</source>
        <translation>Der Regelordner %1 existiert nicht.</translation>
    </message>
</context>
<context>
    <name>ChangeRows</name>
    <message>
        <source>(known after apply)</source>
        <translation>(known after apply)</translation>
    </message>
    <message>
        <source>(sensitive value)</source>
        <translation>(sensitive value)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln unverändert</numerusform>
            <numerusform>%Ln unverändert</numerusform>
        </translation>
    </message>
    <message>
        <source>only white space or the order of keys differs</source>
        <translation>nur Leerraum oder die Reihenfolge der Schlüssel weicht ab</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged line(s)</source>
        <translation>
            <numerusform>%Ln unveränderte Zeile</numerusform>
            <numerusform>%Ln unveränderte Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Usage: faultline-cli COMMAND [options]
Says why a Terraform or OpenTofu run failed, and what to do about it.

  analyze PATH...  Diagnose logs and module folders; - is standard input.
  fix PATH...      Show the fixes for a module folder, or apply them.
  undo FOLDER      Take back the fixes that were applied last.
  graph PATH...    Draw the dependency graph.
  redact LOG       Copy a log with its secrets masked.
  rules [ID]       List the rules, show one, or check your own.
  --version        Show the version.
  --help           Show this help; after a command, its options.

Example: terraform apply 2&gt;&amp;1 | tee apply.log; faultline-cli analyze apply.log
Exit status: 0, no error found; 1, errors found; 2, could not run.</source>
        <translation>Aufruf: faultline-cli BEFEHL [Optionen]
Erklärt, warum ein Terraform- oder OpenTofu-Lauf fehlgeschlagen ist und was zu tun ist.

  analyze PFAD...  Logs und Modulordner untersuchen; - ist die Standardeingabe.
  fix PFAD...      Korrekturen für einen Modulordner zeigen oder anwenden.
  undo ORDNER      Die zuletzt angewendeten Korrekturen zurücknehmen.
  graph PFAD...    Den Abhängigkeitsgraphen zeichnen.
  redact LOG       Ein Log mit maskierten Secrets kopieren.
  rules [ID]       Regeln auflisten, eine zeigen oder eigene prüfen.
  --version        Die Version zeigen.
  --help           Diese Hilfe zeigen; nach einem Befehl dessen Optionen.

Beispiel: terraform apply 2&gt;&amp;1 | tee apply.log; faultline-cli analyze apply.log
Exit-Status: 0, kein Fehler gefunden; 1, Fehler gefunden; 2, nicht ausführbar.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Also load the *.toml rules in this folder. May be repeated.</source>
        <translation>Auch die *.toml-Regeln in diesem Ordner laden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>Check module folders against this version, such as 0.11 or 1.9.2. Without it, the version is inferred.</source>
        <translation>Modulordner gegen diese Version prüfen, etwa 0.11 oder 1.9.2. Ohne Angabe wird die Version abgeleitet.</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>Colour the text. By default only on a terminal, unless NO_COLOR is set.</source>
        <translation>Text einfärben. Standardmäßig nur im Terminal und nur, wenn NO_COLOR nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>In diese Datei statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Do not mask secrets and user names.</source>
        <translation>Secrets und Benutzernamen nicht maskieren.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Usage: faultline-cli %1 </source>
        <translation>Aufruf: faultline-cli %1 </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no version. Write one like 0.11 or 1.9.2.</source>
        <translation>„%1“ ist keine Version. Schreiben Sie etwa 0.11 oder 1.9.2.</translation>
    </message>
    <message>
        <source>Name a log or a module folder, or - for standard input.</source>
        <translation>Geben Sie ein Log, einen Modulordner oder - für die Standardeingabe an.</translation>
    </message>
    <message>
        <source>%1 See &apos;faultline-cli %2 --help&apos;.</source>
        <translation>%1 Siehe „faultline-cli %2 --help“.</translation>
    </message>
    <message>
        <source>The form of the output; %1 by default.</source>
        <translation>Das Ausgabeformat; standardmäßig %1.</translation>
    </message>
    <message>
        <source>--%1 can&apos;t be &apos;%2&apos;; choose from %3.</source>
        <translation>--%1 kann nicht „%2“ sein; zur Wahl stehen %3.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Also mask account ids, e-mail and IP addresses and host names.</source>
        <translation>Auch Konto-IDs, E-Mail- und IP-Adressen sowie Hostnamen maskieren.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output can&apos;t be written: %1.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>No rule knows this message, so it is shown as the tool printed it.</source>
        <translation>Keine Regel kennt diese Meldung; sie steht hier so, wie das Werkzeug sie ausgegeben hat.</translation>
    </message>
</context>
<context>
    <name>DrawingWords</name>
    <message>
        <source>break here</source>
        <translation>hier trennen</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>No editor is known for %1. Name one in the settings.</source>
        <translation>Für %1 ist kein Editor bekannt. Geben Sie in den Einstellungen einen an.</translation>
    </message>
    <message>
        <source>The editor %1 can&apos;t be started. Check its command in the settings.</source>
        <translation>Der Editor %1 lässt sich nicht starten. Prüfen Sie den Befehl in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Dependency graph</source>
        <translation>Abhängigkeitsgraph</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) left out.</source>
        <translation>
            <numerusform>%n Operation ausgelassen.</numerusform>
            <numerusform>%n Operationen ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>FixCommand</name>
    <message>
        <source>Prints the safe fixes for a module folder as a patch, or applies them.</source>
        <translation>Gibt die sicheren Korrekturen für einen Modulordner als Patch aus oder wendet sie an.</translation>
    </message>
    <message>
        <source>Add the fixes that need a look.</source>
        <translation>Auch die Korrekturen aufnehmen, die geprüft werden sollten.</translation>
    </message>
    <message>
        <source>Apply the fixes. &apos;faultline-cli undo&apos; takes them back.</source>
        <translation>Die Korrekturen anwenden. „faultline-cli undo“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Print the patch for the downloaded or outside module in this folder instead.</source>
        <translation>Stattdessen den Patch für das heruntergeladene oder externe Modul in diesem Ordner ausgeben.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PFAD</translation>
    </message>
    <message>
        <source>One module folder, and any logs and provider schemas.</source>
        <translation>Ein Modulordner sowie beliebige Logs und Provider-Schemas.</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PFAD...</translation>
    </message>
    <message>
        <source>--write can&apos;t be used with --upstream or --output.</source>
        <translation>--write ist nicht zusammen mit --upstream oder --output möglich.</translation>
    </message>
    <message>
        <source>Name exactly one module folder.</source>
        <translation>Geben Sie genau einen Modulordner an.</translation>
    </message>
    <message>
        <source>There are no fixes for %1.</source>
        <translation>Für %1 gibt es keine Korrekturen.</translation>
    </message>
    <message>
        <source>The patch seems to hold a secret. It is not masked, since it would then not apply.</source>
        <translation>Der Patch scheint ein Secret zu enthalten. Es ist nicht maskiert, weil er sich sonst nicht anwenden ließe.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. Review this. %2</source>
        <translation>%1. Bitte prüfen. %2</translation>
    </message>
    <message>
        <source>Left out, since it needs an answer that the window can ask for: %1.</source>
        <translation>Ausgelassen, weil eine Antwort nötig ist, die das Fenster erfragen kann: %1.</translation>
    </message>
    <message>
        <source>Left for another run, since the code is only deprecated: %1.</source>
        <translation>Für einen späteren Durchgang aufgehoben, weil der Code nur veraltet ist: %1.</translation>
    </message>
    <message>
        <source>Left out without --review: %1.</source>
        <translation>Ohne --review ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The module %1 is not edited here. For a patch to send to its authors, add --upstream %2</source>
        <translation>Das Modul %1 wird hier nicht geändert. Einen Patch für seine Autoren erhalten Sie mit --upstream %2</translation>
    </message>
    <message>
        <source>No edits.</source>
        <translation>Keine Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n edit(s). &apos;faultline-cli undo&apos; takes that back.</source>
        <translation>
            <numerusform>%n Änderung angewendet. „faultline-cli undo“ nimmt sie zurück.</numerusform>
            <numerusform>%n Änderungen angewendet. „faultline-cli undo“ nimmt sie zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s). Nothing is changed without --write.</source>
        <translation>
            <numerusform>%n Änderung. Ohne --write wird nichts geändert.</numerusform>
            <numerusform>%n Änderungen. Ohne --write wird nichts geändert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Write %1 as a block</source>
        <translation>%1 als Block schreiben</translation>
    </message>
    <message>
        <source>If the provider refuses the block, write a list of objects with every attribute.</source>
        <translation>Lehnt der Provider den Block ab, schreiben Sie eine Liste von Objekten mit allen Attributen.</translation>
    </message>
    <message>
        <source>Generate the %1 blocks with `dynamic`</source>
        <translation>Die %1-Blöcke mit `dynamic` erzeugen</translation>
    </message>
    <message>
        <source>Only the attributes that the value is known to have are passed on.</source>
        <translation>Weitergegeben werden nur die Attribute, die der Wert nachweislich hat.</translation>
    </message>
    <message>
        <source>Assign %1 with `=`</source>
        <translation>%1 mit `=` zuweisen</translation>
    </message>
    <message>
        <source>Read all instances of %1 as a list</source>
        <translation>Alle Instanzen von %1 als Liste lesen</translation>
    </message>
    <message>
        <source>Read the only instance of %1, or null if there is none</source>
        <translation>Die einzige Instanz von %1 lesen, oder null, wenn es keine gibt</translation>
    </message>
    <message>
        <source>Read the only instance of %1</source>
        <translation>Die einzige Instanz von %1 lesen</translation>
    </message>
    <message>
        <source>This fails while the count is 0, and ignores any further instances.</source>
        <translation>Das schlägt fehl, solange count 0 ist, und ignoriert weitere Instanzen.</translation>
    </message>
    <message>
        <source>Count the instances of %1 with `length`</source>
        <translation>Die Instanzen von %1 mit `length` zählen</translation>
    </message>
    <message>
        <source>Read the instance of %1 that has the same key</source>
        <translation>Die Instanz von %1 mit demselben Schlüssel lesen</translation>
    </message>
    <message>
        <source>The two blocks are repeated by different expressions.</source>
        <translation>Die beiden Blöcke werden über verschiedene Ausdrücke wiederholt.</translation>
    </message>
    <message>
        <source>Index, from 0</source>
        <translation>Index, ab 0</translation>
    </message>
    <message>
        <source>Key, in double quotes</source>
        <translation>Schlüssel, in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>Read one instance of %1</source>
        <translation>Eine Instanz von %1 lesen</translation>
    </message>
    <message>
        <source>Remove the index after %1</source>
        <translation>Den Index hinter %1 entfernen</translation>
    </message>
    <message>
        <source>If several instances were meant, the block needs `count` or `for_each` instead.</source>
        <translation>Waren mehrere Instanzen gemeint, braucht der Block stattdessen `count` oder `for_each`.</translation>
    </message>
    <message>
        <source>Whatever uses the output gets a list.</source>
        <translation>Wer den Output verwendet, erhält eine Liste.</translation>
    </message>
    <message>
        <source>Read the first instance of %1, or &quot;&quot; if there is none</source>
        <translation>Die erste Instanz von %1 lesen, oder &quot;&quot;, wenn es keine gibt</translation>
    </message>
    <message>
        <source>Any other instances are left out.</source>
        <translation>Weitere Instanzen bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Set %1 in %2</source>
        <translation>%1 in %2 setzen</translation>
    </message>
    <message>
        <source>Calls and value files outside this folder must use the new name too.</source>
        <translation>Aufrufe und Wertedateien außerhalb dieses Ordners müssen den neuen Namen ebenfalls verwenden.</translation>
    </message>
    <message>
        <source>Rename the variable %1 to %2</source>
        <translation>Die Variable %1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Give the variable %1 a name of your own</source>
        <translation>Der Variablen %1 einen eigenen Namen geben</translation>
    </message>
    <message>
        <source>Declare the variable as a %1</source>
        <translation>Die Variable als %1 deklarieren</translation>
    </message>
    <message>
        <source>Mark the output as sensitive</source>
        <translation>Den Output als sensitive markieren</translation>
    </message>
    <message>
        <source>The plan hides its value. The state and `output -json` still hold it.</source>
        <translation>Der Plan verbirgt den Wert. Im State und in `output -json` steht er weiterhin.</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>The machine must have this address, and Terraform must be able to reach it.</source>
        <translation>Die Maschine muss diese Adresse haben, und Terraform muss sie erreichen können.</translation>
    </message>
    <message>
        <source>Name the host for %1</source>
        <translation>Den Host für %1 angeben</translation>
    </message>
    <message>
        <source>Which did you mean?</source>
        <translation>Was war gemeint?</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>%1 korrigieren</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1 in %2 ändern</translation>
    </message>
    <message>
        <source>It is the nearest name, but another may have been meant.</source>
        <translation>Das ist der ähnlichste Name; gemeint sein kann aber auch ein anderer.</translation>
    </message>
    <message>
        <source>Declare the variable %1</source>
        <translation>Die Variable %1 deklarieren</translation>
    </message>
    <message>
        <source>It has no value yet, so Terraform will ask for one.</source>
        <translation>Sie hat noch keinen Wert, daher wird Terraform danach fragen.</translation>
    </message>
    <message>
        <source>Each call of this module must then set it.</source>
        <translation>Jeder Aufruf dieses Moduls muss sie dann setzen.</translation>
    </message>
    <message>
        <source>Rename the second %1 on line %2</source>
        <translation>Das zweite %1 in Zeile %2 umbenennen</translation>
    </message>
    <message>
        <source>References keep pointing to the first. An object in the state under the old name stays with the first.</source>
        <translation>Referenzen zeigen weiter auf das erste. Ein Objekt, das unter dem alten Namen im State steht, bleibt beim ersten.</translation>
    </message>
    <message>
        <source>Use the value of %1</source>
        <translation>Den Wert von %1 verwenden</translation>
    </message>
    <message>
        <source>The value changes, so the plan may update or replace what uses it.</source>
        <translation>Der Wert ändert sich; der Plan kann daher aktualisieren oder ersetzen, was ihn verwendet.</translation>
    </message>
    <message>
        <source>Both addresses must stand for the same object. Check that the next plan destroys nothing.</source>
        <translation>Beide Adressen müssen dasselbe Objekt bezeichnen. Prüfen Sie, dass der nächste Plan nichts löscht.</translation>
    </message>
    <message>
        <source>Record that %1 is now %2</source>
        <translation>Festhalten, dass %1 jetzt %2 ist</translation>
    </message>
    <message>
        <source>Its new address</source>
        <translation>Neue Adresse</translation>
    </message>
    <message>
        <source>Its old address</source>
        <translation>Alte Adresse</translation>
    </message>
    <message>
        <source>Record that %1 has only moved</source>
        <translation>Festhalten, dass %1 nur verschoben wurde</translation>
    </message>
    <message>
        <source>Terraform will then change and destroy the existing object as its own. Make sure that no other configuration manages it, and read the plan.</source>
        <translation>Terraform ändert und löscht das vorhandene Objekt dann wie ein eigenes. Stellen Sie sicher, dass keine andere Konfiguration es verwaltet, und lesen Sie den Plan.</translation>
    </message>
    <message>
        <source>Import %1 as %2</source>
        <translation>%1 als %2 importieren</translation>
    </message>
    <message>
        <source>ID of the existing object</source>
        <translation>ID des vorhandenen Objekts</translation>
    </message>
    <message>
        <source>Import an object of your choice as %1</source>
        <translation>Ein Objekt Ihrer Wahl als %1 importieren</translation>
    </message>
    <message>
        <source>Add the missing comma</source>
        <translation>Das fehlende Komma ergänzen</translation>
    </message>
    <message>
        <source>An operator may be missing instead.</source>
        <translation>Stattdessen könnte auch ein Operator fehlen.</translation>
    </message>
    <message>
        <source>An object can&apos;t hold a block. What holds it may have to be a block instead.</source>
        <translation>Ein Objekt kann keinen Block enthalten. Vielleicht muss das Umgebende selbst ein Block sein.</translation>
    </message>
    <message>
        <source>Write `=` in place of the colon</source>
        <translation>`=` statt des Doppelpunkts schreiben</translation>
    </message>
    <message>
        <source>Use straight double quotes</source>
        <translation>Gerade doppelte Anführungszeichen verwenden</translation>
    </message>
    <message>
        <source>In double quotes, a backslash starts an escape.</source>
        <translation>In doppelten Anführungszeichen leitet ein Backslash eine Escape-Sequenz ein.</translation>
    </message>
    <message>
        <source>Double the backslash</source>
        <translation>Den Backslash verdoppeln</translation>
    </message>
    <message>
        <source>Any `\n`, `\r` or `\t` in the string stays an escape.</source>
        <translation>`\n`, `\r` und `\t` im String bleiben Escape-Sequenzen.</translation>
    </message>
    <message>
        <source>Remove the backslashes before the quotes inside `${...}`</source>
        <translation>Die Backslashes vor den Anführungszeichen in `${...}` entfernen</translation>
    </message>
    <message>
        <source>Escape %1, so that it is passed on as it is</source>
        <translation>%1 escapen, damit es unverändert weitergegeben wird</translation>
    </message>
    <message>
        <source>If a Terraform value was meant, the text will lack it.</source>
        <translation>War ein Terraform-Wert gemeint, fehlt er dann im Text.</translation>
    </message>
    <message>
        <source>Remove the quotes around the name</source>
        <translation>Die Anführungszeichen um den Namen entfernen</translation>
    </message>
    <message>
        <source>Only a map can have such keys.</source>
        <translation>Nur eine Map kann solche Schlüssel haben.</translation>
    </message>
    <message>
        <source>Open the block on the line of its header</source>
        <translation>Den Block in seiner Kopfzeile öffnen</translation>
    </message>
    <message>
        <source>Put each argument on its own line, without a comma</source>
        <translation>Jedes Argument ohne Komma in eine eigene Zeile setzen</translation>
    </message>
    <message>
        <source>Remove the byte order mark</source>
        <translation>Die Byte Order Mark entfernen</translation>
    </message>
    <message>
        <source>Pass %1 to the template</source>
        <translation>%1 an das Template übergeben</translation>
    </message>
    <message>
        <source>It has the name that the template uses, but another value may have been meant.</source>
        <translation>Der Name passt zum Template; gemeint sein kann aber auch ein anderer Wert.</translation>
    </message>
    <message>
        <source>Change %1 to %2 in the template</source>
        <translation>Im Template %1 in %2 ändern</translation>
    </message>
    <message>
        <source>Pass a value for %1 in %2</source>
        <translation>In %2 einen Wert für %1 übergeben</translation>
    </message>
    <message>
        <source>Declare %1 as a list</source>
        <translation>%1 als Liste deklarieren</translation>
    </message>
    <message>
        <source>Whatever sets it must then give a list.</source>
        <translation>Wer die Variable setzt, muss dann eine Liste übergeben.</translation>
    </message>
    <message>
        <source>Use an empty list</source>
        <translation>Eine leere Liste verwenden</translation>
    </message>
    <message>
        <source>Split the text at its commas</source>
        <translation>Den Text an den Kommas aufteilen</translation>
    </message>
    <message>
        <source>Make it a list of one element</source>
        <translation>Eine Liste mit einem Element daraus machen</translation>
    </message>
    <message>
        <source>This is wrong if the value stands for several.</source>
        <translation>Das ist falsch, wenn der Wert für mehrere steht.</translation>
    </message>
    <message>
        <source>Remove the brackets around the list</source>
        <translation>Die Klammern um die Liste entfernen</translation>
    </message>
    <message>
        <source>Flatten the lists into one</source>
        <translation>Die Listen zu einer zusammenführen</translation>
    </message>
    <message>
        <source>Pass the strings to `join` as a list</source>
        <translation>Die Strings als Liste an `join` übergeben</translation>
    </message>
    <message>
        <source>This is wrong for any of them that is a list already.</source>
        <translation>Das ist falsch, wenn einer davon schon eine Liste ist.</translation>
    </message>
    <message>
        <source>Join the list into one string</source>
        <translation>Die Liste zu einem String verbinden</translation>
    </message>
    <message>
        <source>Encode the value as JSON</source>
        <translation>Den Wert als JSON kodieren</translation>
    </message>
    <message>
        <source>Attribute that tells the elements apart</source>
        <translation>Attribut, das die Elemente unterscheidet</translation>
    </message>
    <message>
        <source>The keys become part of the addresses, so each must be unique and stay the same.</source>
        <translation>Die Schlüssel werden Teil der Adressen; jeder muss daher eindeutig sein und gleich bleiben.</translation>
    </message>
    <message>
        <source>Make a map with `name` as the key</source>
        <translation>Eine Map mit `name` als Schlüssel bilden</translation>
    </message>
    <message>
        <source>Make a map for %1 with a key of your choice</source>
        <translation>Für %1 eine Map mit einem Schlüssel Ihrer Wahl bilden</translation>
    </message>
    <message>
        <source>Convert the numbers to a set of strings</source>
        <translation>Die Zahlen in ein Set von Strings umwandeln</translation>
    </message>
    <message>
        <source>`each.value` is then a string.</source>
        <translation>`each.value` ist dann ein String.</translation>
    </message>
    <message>
        <source>Convert the list with `toset`</source>
        <translation>Die Liste mit `toset` umwandeln</translation>
    </message>
    <message>
        <source>Repeated elements count once.</source>
        <translation>Doppelte Elemente zählen nur einmal.</translation>
    </message>
    <message>
        <source>This works only if the elements are strings.</source>
        <translation>Das funktioniert nur, wenn die Elemente Strings sind.</translation>
    </message>
    <message>
        <source>Pass the content of the file, with `file`</source>
        <translation>Mit `file` den Inhalt der Datei übergeben</translation>
    </message>
    <message>
        <source>The file must exist before Terraform runs, and its content is kept in the state.</source>
        <translation>Die Datei muss vor dem Terraform-Lauf existieren, und ihr Inhalt landet im State.</translation>
    </message>
    <message>
        <source>Write the type without quotes</source>
        <translation>Den Typ ohne Anführungszeichen schreiben</translation>
    </message>
    <message>
        <source>Write `all` in place of the wildcard</source>
        <translation>`all` statt des Platzhalters schreiben</translation>
    </message>
    <message>
        <source>Write the reference without quotes</source>
        <translation>Die Referenz ohne Anführungszeichen schreiben</translation>
    </message>
    <message>
        <source>Changes to all of its elements are then ignored.</source>
        <translation>Änderungen an allen Elementen werden dann ignoriert.</translation>
    </message>
    <message>
        <source>Replace `list` with `tolist`</source>
        <translation>`list` durch `tolist` ersetzen</translation>
    </message>
    <message>
        <source>Replace `map` with `tomap`</source>
        <translation>`map` durch `tomap` ersetzen</translation>
    </message>
    <message>
        <source>Move the version to `required_providers`</source>
        <translation>Die Version nach `required_providers` verschieben</translation>
    </message>
</context>
<context>
    <name>Following</name>
    <message>
        <source>%1 was deleted or moved. This is what it held.</source>
        <translation>%1 wurde gelöscht oder verschoben. Angezeigt wird der letzte Inhalt.</translation>
    </message>
    <message>
        <source>%1 was emptied or overwritten, and holds no log now. The findings are about what it held.</source>
        <translation>%1 wurde geleert oder überschrieben und enthält kein Log mehr. Die Befunde gelten für den früheren Inhalt.</translation>
    </message>
    <message>
        <source>%1 was started anew. This is what it holds now.</source>
        <translation>%1 wurde neu begonnen. Angezeigt wird der jetzige Inhalt.</translation>
    </message>
</context>
<context>
    <name>GanttWords</name>
    <message>
        <source>no time logged</source>
        <translation>keine Zeit im Log</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Waiting to retry</source>
        <translation>Wartet auf Wiederholung</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>GraphCommand</name>
    <message>
        <source>Writes the dependency graph of a run or a module folder, with what became of each resource.</source>
        <translation>Gibt den Abhängigkeitsgraphen eines Laufs oder Modulordners aus, mit dem Ergebnis jeder Ressource.</translation>
    </message>
    <message>
        <source>The run to show, counted from 1. By default the first that has a finding, or else the last.</source>
        <translation>Der zu zeigende Lauf, ab 1 gezählt. Standardmäßig der erste mit einem Befund, sonst der letzte.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>Show only the failure, what it needs and what it blocked, with modules and instances folded.</source>
        <translation>Nur den Fehlschlag zeigen, was er braucht und was er blockiert hat; Module und Instanzen zugeklappt.</translation>
    </message>
    <message>
        <source>Also show variables, outputs, providers and Terraform&apos;s own steps.</source>
        <translation>Auch Variablen, Outputs, Provider und Terraforms eigene Schritte zeigen.</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PFAD</translation>
    </message>
    <message>
        <source>A log, plan JSON, a module folder, or - for standard input.</source>
        <translation>Ein Log, Plan-JSON, ein Modulordner oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PFAD...</translation>
    </message>
    <message numerus="yes">
        <source>There is no run &apos;%1&apos;; the inputs hold %n run(s).</source>
        <translation>
            <numerusform>Es gibt keinen Lauf „%1“; die Eingaben enthalten %n Lauf.</numerusform>
            <numerusform>Es gibt keinen Lauf „%1“; die Eingaben enthalten %n Läufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs name no resources. A graph needs a trace, plan JSON or a module folder.</source>
        <translation>Die Eingaben nennen keine Ressourcen. Ein Graph braucht einen Trace, Plan-JSON oder einen Modulordner.</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>Runs that this report leaves out: %L1.</source>
        <translation>In diesem Bericht ausgelassene Läufe: %L1.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Faultline report</source>
        <translation>Faultline-Bericht</translation>
    </message>
    <message>
        <source>Findings, the first to fix at the top</source>
        <translation>Befunde, in der Reihenfolge ihrer Behebung</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Around the failure</source>
        <translation>Rund um den Fehler</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Geplante Änderungen</translation>
    </message>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Außerhalb von Terraform geändert</translation>
    </message>
    <message>
        <source>Drawings and planned changes are shown only for earlier runs.</source>
        <translation>Zeichnungen und geplante Änderungen werden nur für frühere Läufe gezeigt.</translation>
    </message>
    <message>
        <source>In the configuration</source>
        <translation>In der Konfiguration</translation>
    </message>
</context>
<context>
    <name>HttpWords</name>
    <message>
        <source>Status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>No status logged</source>
        <translation>Kein Status im Log</translation>
    </message>
    <message>
        <source>No response logged</source>
        <translation>Keine Antwort im Log</translation>
    </message>
    <message>
        <source>The log ties this exchange to the error by an id.</source>
        <translation>Das Log verknüpft diesen Aufruf über eine ID mit dem Fehler.</translation>
    </message>
    <message>
        <source>Inferred: this exchange best fits the error&apos;s words and time.</source>
        <translation>Abgeleitet: Dieser Aufruf passt am besten zu Wortlaut und Zeit des Fehlers.</translation>
    </message>
    <message>
        <source>A candidate: the log does not say which exchange led to the error.</source>
        <translation>Ein Kandidat: Das Log sagt nicht, welcher Aufruf zum Fehler führte.</translation>
    </message>
    <message>
        <source>This request was sent again.</source>
        <translation>Diese Anfrage wurde erneut gesendet.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 min %2 s</source>
        <translation>%L1 min %2 s</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>In %1 gibt es nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>The undo record %1 is from a newer Faultline.</source>
        <translation>Der Undo-Eintrag %1 stammt von einem neueren Faultline.</translation>
    </message>
    <message>
        <source>The undo record %1 is damaged or can&apos;t be read. Remove it to go on without it.</source>
        <translation>Der Undo-Eintrag %1 ist beschädigt oder nicht lesbar. Entfernen Sie ihn, um ohne ihn fortzufahren.</translation>
    </message>
    <message>
        <source>The module folder is gone.</source>
        <translation>Der Modulordner ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The folder for undo records, %1, can&apos;t be made.</source>
        <translation>Der Ordner für Undo-Einträge, %1, kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Another Faultline is changing %1.</source>
        <translation>Ein anderes Faultline ändert gerade %1.</translation>
    </message>
    <message>
        <source>The folder for undo records, %1, can&apos;t be written.</source>
        <translation>In den Ordner für Undo-Einträge, %1, kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is a download or lies outside the folder, so nothing was changed.</source>
        <translation>%1 ist heruntergeladen oder liegt außerhalb des Ordners, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was changed.</source>
        <translation>%1 ist schreibgeschützt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was changed.</source>
        <translation>%1 hat sich seit dem Einlesen geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The files will be restored when Faultline next starts.</source>
        <translation>Die Dateien werden beim nächsten Start von Faultline wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 has been edited since the fix, so nothing was undone.</source>
        <translation>%1 wurde seit der Korrektur bearbeitet, daher wurde nichts rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The undo will be finished when Faultline next starts.</source>
        <translation>Das Rückgängigmachen wird beim nächsten Start von Faultline abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 hat sich seit dem Einlesen geändert.</translation>
    </message>
    <message>
        <source>A change to %1 was cut off. Its files are again as they were before the fix.</source>
        <translation>Eine Änderung an %1 wurde unterbrochen. Die Dateien sind wieder wie vor der Korrektur.</translation>
    </message>
    <message>
        <source>%1 has been edited since, and was left as it is.</source>
        <translation>%1 wurde inzwischen bearbeitet und bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>LogReader</name>
    <message numerus="yes">
        <source>%n line(s) of %1 were read only up to %2 MiB.</source>
        <translation>
            <numerusform>%n Zeile von %1 wurde nur bis %2 MiB gelesen.</numerusform>
            <numerusform>%n Zeilen von %1 wurden nur bis %2 MiB gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has more than %L2 diagnostics, so it is analysed only up to line %L3.</source>
        <translation>%1 enthält mehr als %L2 Meldungen und wird daher nur bis Zeile %L3 analysiert.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 begins as plan JSON, but can&apos;t be read as that. %2</source>
        <translation>%1 beginnt wie Plan-JSON, lässt sich aber nicht als solches lesen. %2</translation>
    </message>
</context>
<context>
    <name>LogRedaction</name>
    <message>
        <source>A line is longer than %1 MiB, so it can&apos;t be redacted.</source>
        <translation>Eine Zeile ist länger als %1 MiB und kann daher nicht maskiert werden.</translation>
    </message>
    <message>
        <source>A plan or state of over %1 MiB can&apos;t be redacted.</source>
        <translation>Ein Plan oder State über %1 MiB kann nicht maskiert werden.</translation>
    </message>
</context>
<context>
    <name>Matcher</name>
    <message>
        <source>Not a valid regular expression: %1</source>
        <translation>Kein gültiger regulärer Ausdruck: %1</translation>
    </message>
</context>
<context>
    <name>ModuleFindings</name>
    <message>
        <source>The provider schemas in %1 are larger than %2 MiB.</source>
        <translation>Die Provider-Schemas in %1 sind größer als %2 MiB.</translation>
    </message>
    <message>
        <source>The provider schemas in %1 are cut short or not valid JSON.</source>
        <translation>Die Provider-Schemas in %1 sind unvollständig oder kein gültiges JSON.</translation>
    </message>
    <message>
        <source>%1 has too many files, faults or levels of modules. Only a part of it is shown.</source>
        <translation>%1 hat zu viele Dateien, Fehler oder Modulebenen. Nur ein Teil wird gezeigt.</translation>
    </message>
    <message>
        <source>%1 has changed since the log was written.</source>
        <translation>%1 hat sich geändert, seit das Log geschrieben wurde.</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>%1 holds provider schemas. Open it together with a module folder.</source>
        <translation>%1 enthält Provider-Schemas. Öffnen Sie die Datei zusammen mit einem Modulordner.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a log. Logs are UTF-8, or UTF-16 with a byte order mark.</source>
        <translation>%1 ist eine Binärdatei, kein Log. Logs sind UTF-8 oder UTF-16 mit Byte Order Mark.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be read: permission denied.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden: keine Berechtigung.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 logs. Open the ones that matter.</source>
        <translation>%1 enthält mehr als %2 Logs. Öffnen Sie nur die wichtigen.</translation>
    </message>
    <message>
        <source>%1 holds no log and no configuration.</source>
        <translation>%1 enthält weder ein Log noch eine Konfiguration.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be unpacked. %2</source>
        <translation>%1 kann nicht entpackt werden. %2</translation>
    </message>
    <message>
        <source>%1 is a saved plan, not a log. Open what &quot;show -json&quot; makes of it, or what the plan or the apply printed.</source>
        <translation>%1 ist ein gespeicherter Plan, kein Log. Öffnen Sie, was „show -json“ daraus macht, oder die Ausgabe von plan oder apply.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). What could be read is shown.</source>
        <translation>%1 ist unvollständig oder beschädigt (%2). Gezeigt wird, was lesbar war.</translation>
    </message>
    <message>
        <source>The archive %1 holds no log.</source>
        <translation>Das Archiv %1 enthält kein Log.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>%1 can&apos;t be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name.</source>
        <translation>%1 ist eine der Eingaben. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more line(s) in the log</source>
        <translation>
            <numerusform>und %Ln weitere Zeile im Log</numerusform>
            <numerusform>und %Ln weitere Zeilen im Log</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This report leaves out %Ln more finding(s). The JSON format has them all.</source>
        <translation>
            <numerusform>Dieser Bericht lässt %Ln weiteren Befund aus. Das JSON-Format enthält alle.</numerusform>
            <numerusform>Dieser Bericht lässt %Ln weitere Befunde aus. Das JSON-Format enthält alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings that were not chosen for this report: %L1.</source>
        <translation>Nicht für diesen Bericht ausgewählte Befunde: %L1.</translation>
    </message>
    <message>
        <source>Nothing is masked: this report may hold secrets.</source>
        <translation>Nichts ist maskiert: Dieser Bericht kann Secrets enthalten.</translation>
    </message>
    <message>
        <source>The secrets that Faultline recognised are masked. Account ids, addresses and host names are not.</source>
        <translation>Die von Faultline erkannten Secrets sind maskiert, Konto-IDs, Adressen und Hostnamen nicht.</translation>
    </message>
    <message>
        <source>The secrets, account ids, e-mail and IP addresses and host names that Faultline recognised are masked.</source>
        <translation>Die von Faultline erkannten Secrets, Konto-IDs, E-Mail- und IP-Adressen sowie Hostnamen sind maskiert.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollendet</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>New since run %1</source>
        <translation>Neu seit Lauf %1</translation>
    </message>
    <message>
        <source>Also in run %1</source>
        <translation>Auch in Lauf %1</translation>
    </message>
    <message>
        <source>Gone in run %1</source>
        <translation>In Lauf %1 verschwunden</translation>
    </message>
    <message>
        <source>Run %1 did not get this far</source>
        <translation>Lauf %1 kam nicht so weit</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>%1 cause</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>Coming next: the log has not reached it yet</source>
        <translation>Steht noch bevor: Das Log ist noch nicht so weit gekommen</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>Plan: %1</translation>
    </message>
    <message>
        <source>Proposed fix (safe)</source>
        <translation>Vorgeschlagene Korrektur (sicher)</translation>
    </message>
    <message>
        <source>Proposed fix (needs a look)</source>
        <translation>Vorgeschlagene Korrektur (bitte prüfen)</translation>
    </message>
    <message>
        <source>Run `faultline-cli fix` on the same paths for the patch, or choose Fix in the window.</source>
        <translation>Den Patch liefert `faultline-cli fix` mit denselben Pfaden; oder wählen Sie im Fenster „Beheben“.</translation>
    </message>
    <message>
        <source>Choose Fix in the window to go through it, or run `faultline-cli fix --review` on the same paths.</source>
        <translation>Wählen Sie im Fenster „Beheben“, um sie durchzugehen, oder führen Sie `faultline-cli fix --review` mit denselben Pfaden aus.</translation>
    </message>
    <message>
        <source>Parts of this diff are masked, so do not apply it as it stands. %1</source>
        <translation>Teile dieses Diffs sind maskiert; wenden Sie ihn so nicht an. %1</translation>
    </message>
    <message>
        <source>%1 (related)</source>
        <translation>%1 (zugehörig)</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>Im Log</translation>
    </message>
    <message>
        <source>What the next plan still changes</source>
        <translation>Was der nächste Plan noch ändert</translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>erzwingt Ersetzung</translation>
    </message>
    <message>
        <source>HTTP exchange</source>
        <translation>HTTP-Aufruf</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The response may instead answer:</source>
        <translation>Die Antwort kann stattdessen gehören zu:</translation>
    </message>
    <message>
        <source>The log has more of the body.</source>
        <translation>Im Log steht mehr vom Body.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Inferred, not shown by the log</source>
        <translation>Vermutet, nicht durch das Log belegt</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Risk:</source>
        <translation>Risiko:</translation>
    </message>
    <message>
        <source>Same cause</source>
        <translation>Gleiche Ursache</translation>
    </message>
    <message>
        <source>Blocked by this</source>
        <translation>Dadurch blockiert</translation>
    </message>
    <message>
        <source>Under way where the log stops</source>
        <translation>Am Ende des Logs noch in Arbeit</translation>
    </message>
    <message>
        <source>Left out, to keep this report small.</source>
        <translation>Ausgelassen, damit dieser Bericht klein bleibt.</translation>
    </message>
    <message>
        <source>This is cut short to fit into a comment.</source>
        <translation>Gekürzt, damit es in einen Kommentar passt.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Comes before</source>
        <translation>Voraussetzung für</translation>
    </message>
</context>
<context>
    <name>PlanJson</name>
    <message>
        <source>It is larger than %1 GiB.</source>
        <translation>Es ist größer als %1 GiB.</translation>
    </message>
    <message>
        <source>One of its parts holds more than %L1 values.</source>
        <translation>Einer seiner Teile enthält mehr als %L1 Werte.</translation>
    </message>
    <message>
        <source>It changes more than %L1 attributes.</source>
        <translation>Er ändert mehr als %L1 Attribute.</translation>
    </message>
</context>
<context>
    <name>PlanOutline</name>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Außerhalb von Terraform geändert</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Outputs</translation>
    </message>
    <message>
        <source>holds data</source>
        <translation>enthält Daten</translation>
    </message>
    <message>
        <source>follows %1</source>
        <translation>Folge von %1</translation>
    </message>
    <message>
        <source>forced by %1</source>
        <translation>erzwungen durch %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>left over</source>
        <translation>Überbleibsel</translation>
    </message>
    <message>
        <source>Root module</source>
        <translation>Root-Modul</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Aus dem State nehmen</translation>
    </message>
    <message>
        <source>Replace, creating first</source>
        <translation>Ersetzen, zuerst erstellen</translation>
    </message>
    <message>
        <source>Objects of this type hold data, which is lost with them.</source>
        <translation>Objekte dieses Typs enthalten Daten, die mit ihnen verloren gehen.</translation>
    </message>
    <message>
        <source>Forced by %1.</source>
        <translation>Erzwungen durch %1.</translation>
    </message>
    <message>
        <source>Probably follows from replacing %1.</source>
        <translation>Wahrscheinlich eine Folge des Ersetzens von %1.</translation>
    </message>
    <message>
        <source>Moved from %1.</source>
        <translation>Verschoben von %1.</translation>
    </message>
    <message>
        <source>It is imported first.</source>
        <translation>Es wird zuerst importiert.</translation>
    </message>
    <message>
        <source>This is the object left over from an earlier replacement.</source>
        <translation>Dieses Objekt ist von einer früheren Ersetzung übrig geblieben.</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The fixes for %1 do not settle, so none is offered.</source>
        <translation>Die Korrekturen für %1 kommen zu keinem Ende, daher wird keine angeboten.</translation>
    </message>
    <message>
        <source>There may be more to mend than one plan holds. Apply this one, then fix again.</source>
        <translation>Es gibt vielleicht mehr zu beheben, als in einen Durchgang passt. Wenden Sie diesen an und starten Sie dann erneut.</translation>
    </message>
    <message>
        <source>This edit would not work in %1, so it is left out: %2.</source>
        <translation>Diese Änderung würde in %1 nicht funktionieren und entfällt daher: %2.</translation>
    </message>
</context>
<context>
    <name>RedactCommand</name>
    <message>
        <source>Writes the same log, line for line, with its secrets masked.</source>
        <translation>Gibt dasselbe Log Zeile für Zeile mit maskierten Secrets aus.</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>LOG</translation>
    </message>
    <message>
        <source>A log, which may be compressed, or - for standard input.</source>
        <translation>Ein Log, auch komprimiert, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Name one log, or - for standard input.</source>
        <translation>Geben Sie ein Log oder - für die Standardeingabe an.</translation>
    </message>
    <message>
        <source>%1 is not a single log. Name one file that holds one log.</source>
        <translation>%1 ist kein einzelnes Log. Geben Sie eine Datei mit genau einem Log an.</translation>
    </message>
</context>
<context>
    <name>Repair</name>
    <message>
        <source>An answer is needed.</source>
        <translation>Eine Antwort ist nötig.</translation>
    </message>
    <message>
        <source>Write it on one line, without tabs.</source>
        <translation>Schreiben Sie es in eine Zeile, ohne Tabulatoren.</translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation>Wählen Sie einen Eintrag aus der Liste.</translation>
    </message>
    <message>
        <source>A name starts with a letter and holds letters, digits, _ and -.</source>
        <translation>Ein Name beginnt mit einem Buchstaben und besteht aus Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>This is no expression. Put text in double quotes.</source>
        <translation>Das ist kein Ausdruck. Setzen Sie Text in doppelte Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>… (the rest of this line is not shown)</source>
        <translation>… (der Rest dieser Zeile wird nicht gezeigt)</translation>
    </message>
</context>
<context>
    <name>RuleAudit</name>
    <message>
        <source>no problems</source>
        <translation>keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %Ln rule(s): %1.</source>
        <translation>
            <numerusform>%Ln Regel geprüft: %1.</numerusform>
            <numerusform>%Ln Regeln geprüft: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleCheck</name>
    <message>
        <source>A text names a value that the example lacks.</source>
        <translation>Ein Text nennt einen Wert, der im Beispiel fehlt.</translation>
    </message>
    <message>
        <source>The example gives no finding.</source>
        <translation>Das Beispiel ergibt keinen Befund.</translation>
    </message>
    <message>
        <source>The example is claimed by %1.</source>
        <translation>Das Beispiel wird von %1 beansprucht.</translation>
    </message>
    <message>
        <source>The rule does not match its example.</source>
        <translation>Die Regel passt nicht auf ihr Beispiel.</translation>
    </message>
    <message>
        <source>The rule claims its near miss.</source>
        <translation>Die Regel passt auf ihr Gegenbeispiel.</translation>
    </message>
    <message>
        <source>The near miss is no working module: %1 objects.</source>
        <translation>Das Gegenbeispiel ist kein funktionierendes Modul: %1 beanstandet es.</translation>
    </message>
    <message>
        <source>The near miss gives no diagnostic, so it tests nothing.</source>
        <translation>Das Gegenbeispiel ergibt keine Meldung und prüft daher nichts.</translation>
    </message>
    <message>
        <source>It follows &quot;%1&quot;, which is no rule and no category.</source>
        <translation>Sie folgt auf „%1“, das weder Regel noch Kategorie ist.</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>A table is expected here.</source>
        <translation>Hier wird eine Tabelle erwartet.</translation>
    </message>
    <message>
        <source>There is no key named &quot;%1&quot;.</source>
        <translation>Es gibt keinen Schlüssel namens „%1“.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; has the wrong type.</source>
        <translation>Der Wert von „%1“ hat den falschen Typ.</translation>
    </message>
    <message>
        <source>A step can&apos;t have both &quot;if&quot; and &quot;if_not&quot;.</source>
        <translation>Ein Schritt kann nicht zugleich „if“ und „if_not“ haben.</translation>
    </message>
    <message>
        <source>A rule needs one of &quot;match&quot;, &quot;code&quot; and &quot;status&quot;.</source>
        <translation>Eine Regel braucht „match“, „code“ oder „status“.</translation>
    </message>
    <message>
        <source>There is no SDK named &quot;%1&quot;.</source>
        <translation>Es gibt kein SDK namens „%1“.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>This file already has a rule &quot;%1&quot;.</source>
        <translation>Diese Datei enthält bereits eine Regel „%1“.</translation>
    </message>
    <message>
        <source>A pattern is not valid: %1</source>
        <translation>Ein Muster ist ungültig: %1</translation>
    </message>
    <message>
        <source>A template is not valid: %1</source>
        <translation>Ein Template ist ungültig: %1</translation>
    </message>
</context>
<context>
    <name>RuleListing</name>
    <message>
        <source>Category %1 · tier %2 · confidence %3</source>
        <translation>Kategorie %1 · Stufe %2 · Gewissheit %3</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Lists the rules, shows one, or checks your own.</source>
        <translation>Listet die Regeln auf, zeigt eine oder prüft Ihre eigenen.</translation>
    </message>
    <message>
        <source>Run the example and the near miss of each of your rules, or of all if you have none.</source>
        <translation>Beispiel und Gegenbeispiel jeder eigenen Regel ausführen; ohne eigene Regeln die aller Regeln.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Only this rule.</source>
        <translation>Nur diese Regel.</translation>
    </message>
    <message>
        <source>[ID]</source>
        <translation>[ID]</translation>
    </message>
    <message>
        <source>Name one rule at most.</source>
        <translation>Geben Sie höchstens eine Regel an.</translation>
    </message>
    <message>
        <source>There is no rule &apos;%1&apos;. &apos;faultline-cli rules&apos; lists them all.</source>
        <translation>Es gibt keine Regel „%1“. „faultline-cli rules“ listet alle auf.</translation>
    </message>
</context>
<context>
    <name>RunGraph</name>
    <message>
        <source>The graph was not saved. Choose a name that ends in .svg, .png or .dot.</source>
        <translation>Der Graph wurde nicht gespeichert. Wählen Sie einen Namen, der auf .svg, .png oder .dot endet.</translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>A temporary file in %1 can&apos;t be written: %2.</source>
        <translation>Eine temporäre Datei in %1 kann nicht geschrieben werden: %2.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 can&apos;t be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be renamed: %2.</source>
        <translation>%1 kann nicht umbenannt werden: %2.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be removed: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
</context>
<context>
    <name>Subject</name>
    <message>
        <source>The demo can&apos;t be copied to %1.</source>
        <translation>Die Demo kann nicht nach %1 kopiert werden.</translation>
    </message>
    <message>
        <source>Your own rules were left out. %1</source>
        <translation>Ihre eigenen Regeln wurden nicht geladen. %1</translation>
    </message>
</context>
<context>
    <name>UndoCommand</name>
    <message>
        <source>Takes back the fixes that were applied last to a module folder.</source>
        <translation>Nimmt die zuletzt auf einen Modulordner angewendeten Korrekturen zurück.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>The module folder, as it was named to &apos;fix&apos; or opened in the window.</source>
        <translation>Der Modulordner, wie er bei „fix“ angegeben oder im Fenster geöffnet wurde.</translation>
    </message>
    <message>
        <source>Name exactly one module folder.</source>
        <translation>Geben Sie genau einen Modulordner an.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>This is run %1 again.</source>
        <translation>Das ist noch einmal Lauf %1.</translation>
    </message>
    <message>
        <source>This text holds no Terraform or OpenTofu run, and no error.</source>
        <translation>Dieser Text enthält weder einen Terraform- oder OpenTofu-Lauf noch einen Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>The log shows this run %Ln time(s).</source>
        <translation>
            <numerusform>Das Log zeigt diesen Lauf %Ln-mal.</numerusform>
            <numerusform>Das Log zeigt diesen Lauf %Ln-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <comment>runs</comment>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1 interrupted</source>
        <translation>%L1 abgebrochen</translation>
    </message>
    <message>
        <source>%L1 succeeded</source>
        <translation>%L1 erfolgreich</translation>
    </message>
    <message>
        <source>%L1 without a known outcome</source>
        <translation>%L1 mit unbekanntem Ergebnis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s): %1.</source>
        <translation>
            <numerusform>%Ln Lauf: %1.</numerusform>
            <numerusform>%Ln Läufe: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>The source has %Ln more error(s) to come.</source>
        <translation>
            <numerusform>Im Quelltext steht noch %Ln weiterer Fehler bevor.</numerusform>
            <numerusform>Im Quelltext stehen noch %Ln weitere Fehler bevor.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 done</source>
        <translation>%L1 fertig</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <comment>resources</comment>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1 blocked</source>
        <translation>%L1 blockiert</translation>
    </message>
    <message>
        <source>%L1 unfinished</source>
        <translation>%L1 unvollendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln Ursache</numerusform>
            <numerusform>%Ln Ursachen</numerusform>
        </translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>No errors, %1.</source>
        <translation>Keine Fehler, %1.</translation>
    </message>
    <message>
        <source>No errors found.</source>
        <translation>Keine Fehler gefunden.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed, but the log does not show the error.</source>
        <translation>%1 fehlgeschlagen, aber das Log zeigt den Fehler nicht.</translation>
    </message>
    <message>
        <source>%1 succeeded, but not cleanly</source>
        <translation>%1 erfolgreich, aber nicht fehlerfrei</translation>
    </message>
    <message>
        <source>%1 succeeded with %2.</source>
        <translation>%1 erfolgreich, mit %2.</translation>
    </message>
    <message>
        <source>%1 succeeded.</source>
        <translation>%1 erfolgreich.</translation>
    </message>
    <message>
        <source>%1 was interrupted</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message>
        <source>The trace shows no error, and %1.</source>
        <translation>Der Trace zeigt keinen Fehler, aber %1.</translation>
    </message>
    <message>
        <source>The trace shows no error.</source>
        <translation>Der Trace zeigt keinen Fehler.</translation>
    </message>
    <message>
        <source>The log stops before the run ends</source>
        <translation>Das Log bricht vor dem Ende des Laufs ab</translation>
    </message>
    <message>
        <source>The log stops before the %1 ends</source>
        <translation>Das Log bricht vor dem Ende von %1 ab</translation>
    </message>
</context>
<context>
    <name>ViewCursor</name>
    <message>
        <source>More than %1 MB is too much to copy. Select less.</source>
        <translation>Mehr als %1 MB lassen sich nicht kopieren. Wählen Sie weniger aus.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>repeats run %1</source>
        <translation>wiederholt Lauf %1</translation>
    </message>
    <message>
        <source>Run %1 (%2)</source>
        <translation>Lauf %1 (%2)</translation>
    </message>
    <message>
        <source>Run %1: %2 (%3)</source>
        <translation>Lauf %1: %2 (%3)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>%L1 to add, %L2 to change, %L3 to destroy</source>
        <translation>%L1 hinzuzufügen, %L2 zu ändern, %L3 zu löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>%Ln Meldung</numerusform>
            <numerusform>%Ln Meldungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Only if the answer is yes:</source>
        <translation>%1 Nur wenn ja:</translation>
    </message>
    <message>
        <source>%1 Only if the answer is no:</source>
        <translation>%1 Nur wenn nein:</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>Syntax</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Module installation</source>
        <translation>Modulinstallation</translation>
    </message>
    <message>
        <source>Provider installation</source>
        <translation>Provider-Installation</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>State and backend</source>
        <translation>State und Backend</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Dependency cycle</source>
        <translation>Zyklische Abhängigkeit</translation>
    </message>
    <message>
        <source>Unknown value</source>
        <translation>Unbekannter Wert</translation>
    </message>
    <message>
        <source>Provider bug</source>
        <translation>Provider-Bug</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>Berechtigung</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Kontingent</translation>
    </message>
    <message>
        <source>Rejected value</source>
        <translation>Abgelehnter Wert</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>Provisioner</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitüberschreitung</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Eindeutig</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Running it again is likely to help.</source>
        <translation>Ein erneuter Lauf hilft wahrscheinlich.</translation>
    </message>
    <message>
        <source>Running it again unchanged will not help.</source>
        <translation>Ein erneuter Lauf ohne Änderung hilft nicht.</translation>
    </message>
    <message>
        <source>Running it again may help.</source>
        <translation>Ein erneuter Lauf kann helfen.</translation>
    </message>
    <message>
        <source>Checked as version %1, since nothing shows another.</source>
        <translation>Geprüft als Version %1, da nichts auf eine andere hinweist.</translation>
    </message>
    <message>
        <source>Checked as version %1, as you asked.</source>
        <translation>Geprüft als Version %1, wie angegeben.</translation>
    </message>
    <message>
        <source>Checked as version %1, from the log.</source>
        <translation>Geprüft als Version %1, laut Log.</translation>
    </message>
    <message>
        <source>Checked as version %1, from required_version in %2.</source>
        <translation>Geprüft als Version %1, laut required_version in %2.</translation>
    </message>
    <message>
        <source>Checked as version %1, from the syntax of %2.</source>
        <translation>Geprüft als Version %1, nach der Syntax von %2.</translation>
    </message>
    <message>
        <source>Checked as version %1, from %2.</source>
        <translation>Geprüft als Version %1, laut %2.</translation>
    </message>
</context>
<context>
    <name>apiserver-start-hook-failed</name>
    <message>
        <source>The API server gave up during start-up</source>
        <translation>Der API-Server hat beim Start aufgegeben</translation>
    </message>
    <message>
        <source>It began to serve, but its start-up task `{{hook}}` could not write its first objects, and that is fatal. It is then restarted, so clients see timeouts and dropped connections. This is the cluster&apos;s failure, not {{product}}&apos;s.</source>
        <translation>Er nahm den Betrieb auf, doch seine Startaufgabe `{{hook}}` konnte ihre ersten Objekte nicht schreiben, und das ist fatal. Er wird dann neu gestartet, sodass Clients Timeouts und Verbindungsabbrüche sehen. Der Fehler liegt beim Cluster, nicht bei {{product}}.</translation>
    </message>
    <message>
        <source>Those writes go to etcd, which is probably unreachable, without a quorum or very slow.</source>
        <translation>Diese Schreibzugriffe gehen an etcd, das wahrscheinlich nicht erreichbar, ohne Quorum oder sehr langsam ist.</translation>
    </message>
    <message>
        <source>From this node, check each address in `--etcd-servers`, with the API server&apos;s client certificate.</source>
        <translation>Prüfen Sie von diesem Knoten aus jede Adresse in `--etcd-servers`, mit dem Client-Zertifikat des API-Servers.</translation>
    </message>
    <message>
        <source>If there is no answer, check etcd&apos;s own log, its DNS names, and the firewall for ports 2379 and 2380.</source>
        <translation>Kommt keine Antwort, prüfen Sie das Log von etcd, seine DNS-Namen und die Firewall für die Ports 2379 und 2380.</translation>
    </message>
    <message>
        <source>If etcd is healthy, look for an admission webhook that cannot be reached.</source>
        <translation>Ist etcd in Ordnung, suchen Sie nach einem nicht erreichbaren Admission-Webhook.</translation>
    </message>
</context>
<context>
    <name>argument-missing</name>
    <message>
        <source>{{#name}}The required argument `{{name}}`{{/name}}{{^name}}A required argument{{/name}} has no value</source>
        <translation>{{#name}}Das Pflichtargument `{{name}}`{{/name}}{{^name}}Ein Pflichtargument{{/name}} hat keinen Wert</translation>
    </message>
    <message>
        <source>An argument that evaluates to `null` counts as left out. A provider&apos;s major release can also make an optional argument required.</source>
        <translation>Ein Argument, das `null` ergibt, gilt als weggelassen. Auch eine neue Hauptversion eines Providers kann ein optionales Argument zur Pflicht machen.</translation>
    </message>
    <message>
        <source>Set it in the block reported. If it is there already, find why its value is null, or whether it sits in the wrong nested block.</source>
        <translation>Setzen Sie es im gemeldeten Block. Steht es schon dort, klären Sie, warum sein Wert null ist oder ob es im falschen verschachtelten Block steht.</translation>
    </message>
    <message>
        <source>If no file or resource is named, the argument is a provider&apos;s: add a `provider` block without `alias` to the root module, or set its environment variable.</source>
        <translation>Wird weder Datei noch Ressource genannt, gehört das Argument zu einem Provider: Ergänzen Sie im Root-Modul einen `provider`-Block ohne `alias`, oder setzen Sie seine Umgebungsvariable.</translation>
    </message>
</context>
<context>
    <name>argument-should-be-block</name>
    <message>
        <source>`{{name}}` is a block, so it takes no `=`</source>
        <translation>`{{name}}` ist ein Block und steht daher ohne `=`</translation>
    </message>
    <message>
        <source>Terraform 0.11 accepted `name = { }` and `name { }` alike. Since 0.12 the provider&apos;s schema decides which one is right.</source>
        <translation>Terraform 0.11 akzeptierte `name = { }` und `name { }` gleichermaßen. Seit 0.12 entscheidet das Schema des Providers, was richtig ist.</translation>
    </message>
    <message>
        <source>Remove the `=`. For a list of objects, drop the brackets and repeat the block.</source>
        <translation>Entfernen Sie das `=`. Bei einer Liste von Objekten lassen Sie die Klammern weg und wiederholen den Block.</translation>
    </message>
    <message>
        <source>If the content comes from a variable, generate the blocks.</source>
        <translation>Kommt der Inhalt aus einer Variablen, erzeugen Sie die Blöcke dynamisch.</translation>
    </message>
    <message>
        <source>Run `{{tool}} validate` until it passes: code written for 0.11 usually has more faults hidden behind this one, and maps such as `tags` and `triggers` need the opposite change.</source>
        <translation>Führen Sie `{{tool}} validate` aus, bis es durchläuft: In Code für 0.11 stecken hinter diesem Fehler meist weitere, und Maps wie `tags` und `triggers` brauchen die umgekehrte Änderung.</translation>
    </message>
</context>
<context>
    <name>argument-unknown</name>
    <message>
        <source>{{#kind}}{{kind}}{{/kind}}{{^kind}}This block{{/kind}} has no {{#name}}argument `{{name}}`{{/name}}{{^name}}such argument{{/name}}</source>
        <translation>{{#kind}}{{kind}}{{/kind}}{{^kind}}Dieser Block{{/kind}} hat kein {{#name}}Argument `{{name}}`{{/name}}{{^name}}solches Argument{{/name}}</translation>
    </message>
    <message>
        <source>Arguments are checked against the installed provider, which may be older or newer than the documentation or module that the code follows.</source>
        <translation>Argumente werden gegen den installierten Provider geprüft. Er kann älter oder neuer sein als die Dokumentation oder das Modul, dem der Code folgt.</translation>
    </message>
    <message>
        <source>See which provider versions are in use, and read the documentation of exactly that one.</source>
        <translation>Sehen Sie nach, welche Provider-Versionen verwendet werden, und lesen Sie die Dokumentation genau dieser Version.</translation>
    </message>
    <message>
        <source>If the argument is newer, raise the provider&apos;s constraint and run `{{tool}} init -upgrade`. If it was removed, follow the upgrade guide or pin the earlier major version. In a downloaded module, change the module&apos;s version, not its files.</source>
        <translation>Ist das Argument neuer, heben Sie die Versionsvorgabe des Providers an und führen Sie `{{tool}} init -upgrade` aus. Wurde es entfernt, folgen Sie dem Upgrade-Leitfaden oder pinnen Sie die frühere Hauptversion. Bei einem heruntergeladenen Modul ändern Sie dessen Version, nicht dessen Dateien.</translation>
    </message>
    <message>
        <source>If that version has it, it is in the wrong block: check the braces above it. Outside any block, `name = value` belongs in a `.tfvars` file.</source>
        <translation>Kennt diese Version es, steht es im falschen Block: Prüfen Sie die Klammern darüber. Außerhalb jedes Blocks gehört `name = value` in eine `.tfvars`-Datei.</translation>
    </message>
</context>
<context>
    <name>aws-action-denied</name>
    <message>
        <source>{{#role}}Role {{role}}{{/role}}{{#user}}User {{user}}{{/user}}{{^role}}{{^user}}The AWS identity{{/user}}{{/role}} may not call {{action}}</source>
        <translation>{{#role}}Rolle {{role}}{{/role}}{{#user}}Benutzer {{user}}{{/user}}{{^role}}{{^user}}Die AWS-Identität{{/user}}{{/role}} darf {{action}} nicht aufrufen</translation>
    </message>
    <message>
        <source>The credentials are valid, but no policy lets `{{principal}}` call `{{action}}`{{#arn}} on {{all_arn}}{{/arn}}. IAM denies whatever is not allowed.</source>
        <translation>Die Zugangsdaten sind gültig, aber keine Policy erlaubt `{{principal}}` den Aufruf von `{{action}}`{{#arn}} auf {{all_arn}}{{/arn}}. IAM verweigert alles, was nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>{{^resource_policy}}Add this statement to a policy of {{#role}}the role `{{role}}`{{/role}}{{^role}}that identity{{/role}}.{{^arn}} The error gives no ARN: narrow `Resource` to the objects concerned.{{/arn}}{{#several_arn}} List each of the ARNs above.{{/several_arn}}{{/resource_policy}}</source>
        <translation>{{^resource_policy}}Ergänzen Sie dieses Statement in einer Policy {{#role}}der Rolle `{{role}}`{{/role}}{{^role}}dieser Identität{{/role}}.{{^arn}} Der Fehler nennt keinen ARN: Schränken Sie `Resource` auf die betroffenen Objekte ein.{{/arn}}{{#several_arn}} Führen Sie jeden der obigen ARNs auf.{{/several_arn}}{{/resource_policy}}</translation>
    </message>
    <message>
        <source>{{#resource_policy}}The gap is in the target&apos;s own policy (key, bucket, secret or queue): have its owner allow `{{action}}` for this identity there.{{/resource_policy}}</source>
        <translation>{{#resource_policy}}Die Lücke liegt in der Policy des Ziels selbst (Schlüssel, Bucket, Secret oder Queue): Lassen Sie dessen Eigentümer dort `{{action}}` für diese Identität erlauben.{{/resource_policy}}</translation>
    </message>
    <message>
        <source>If that is not the identity that you meant to use, see what the same shell signs in as.</source>
        <translation>Ist das nicht die Identität, die Sie verwenden wollten, sehen Sie nach, als wer sich dieselbe Shell anmeldet.</translation>
    </message>
    <message>
        <source>Run again. AWS reports one missing action at a time, so also allow the matching read, tag and delete actions{{#type}} for `{{type}}`{{/type}}.</source>
        <translation>Starten Sie erneut. AWS meldet jeweils nur eine fehlende Aktion; erlauben Sie daher auch die passenden Aktionen zum Lesen, Taggen und Löschen{{#type}} für `{{type}}`{{/type}}.</translation>
    </message>
</context>
<context>
    <name>aws-bucket-name-taken</name>
    <message>
        <source>The bucket name{{#bucket}} {{bucket}}{{/bucket}} is taken</source>
        <translation>Der Bucket-Name{{#bucket}} {{bucket}}{{/bucket}} ist vergeben</translation>
    </message>
    <message>
        <source>S3 names are shared by all AWS accounts, so a plain name is usually someone else&apos;s.</source>
        <translation>Alle AWS-Konten teilen sich die S3-Namen; ein einfacher Name gehört daher meist schon jemand anderem.</translation>
    </message>
    <message>
        <source>Add your account ID and region to the name, or use `bucket_prefix` to get a unique suffix.</source>
        <translation>Ergänzen Sie den Namen um Konto-ID und Region, oder verwenden Sie `bucket_prefix` für ein eindeutiges Suffix.</translation>
    </message>
    <message>
        <source>Import it only if it is in your account&apos;s list.</source>
        <translation>Importieren Sie ihn nur, wenn er in der Liste Ihres Kontos steht.</translation>
    </message>
</context>
<context>
    <name>aws-elb-subnets-share-zone</name>
    <message>
        <source>Two of the load balancer&apos;s subnets share a zone</source>
        <translation>Zwei Subnetze des Load Balancers liegen in derselben Zone</translation>
    </message>
    <message>
        <source>A load balancer takes at most one subnet in each availability zone. This concerns its subnet list alone, whatever else failed in the run.</source>
        <translation>Ein Load Balancer nimmt je Availability Zone höchstens ein Subnetz. Das betrifft allein seine Subnetzliste, unabhängig von anderen Fehlern des Laufs.</translation>
    </message>
    <message>
        <source>See the zone of each subnet in `subnets`.</source>
        <translation>Sehen Sie die Zone jedes Subnetzes in `subnets` nach.</translation>
    </message>
    <message>
        <source>Pass one for each zone: only the public ones for an internet-facing balancer, only the private ones for an internal one.</source>
        <translation>Übergeben Sie eines je Zone: nur die öffentlichen für einen Load Balancer am Internet, nur die privaten für einen internen.</translation>
    </message>
    <message>
        <source>If the subnets are made with `count`, give each its own `availability_zone`; `element()` wraps round when there are more subnets than zones.</source>
        <translation>Entstehen die Subnetze mit `count`, geben Sie jedem eine eigene `availability_zone`; `element()` beginnt von vorn, wenn es mehr Subnetze als Zonen gibt.</translation>
    </message>
</context>
<context>
    <name>aws-no-credentials</name>
    <message>
        <source>The AWS provider found no credentials</source>
        <translation>Der AWS-Provider hat keine Zugangsdaten gefunden</translation>
    </message>
    <message>
        <source>It tried the provider block, the environment, the shared files and last the instance metadata service. A metadata error in the message is only the end of that search.</source>
        <translation>Er hat es mit dem Provider-Block, der Umgebung, den gemeinsamen Dateien und zuletzt dem Instanz-Metadatendienst versucht. Ein Metadatenfehler in der Meldung ist nur das Ende dieser Suche.</translation>
    </message>
    <message>
        <source>In the shell or CI step that runs {{product}}, see whether the AWS CLI finds any, and where.</source>
        <translation>Prüfen Sie in der Shell oder dem CI-Schritt, in dem {{product}} läuft, ob und wo die AWS CLI welche findet.</translation>
    </message>
    <message>
        <source>Does it run on your own machine?</source>
        <translation>Läuft es auf Ihrem eigenen Rechner?</translation>
    </message>
    <message>
        <source>Sign in, and export `AWS_PROFILE` with the name of one of your profiles.</source>
        <translation>Melden Sie sich an und exportieren Sie `AWS_PROFILE` mit dem Namen eines Ihrer Profile.</translation>
    </message>
    <message>
        <source>In CI, assume a role by OIDC or pass the keys to this very step. Remote runs need them as workspace variables.</source>
        <translation>Übernehmen Sie in der CI eine Rolle per OIDC, oder geben Sie die Schlüssel genau diesem Schritt mit. Remote-Läufe brauchen sie als Workspace-Variablen.</translation>
    </message>
    <message>
        <source>In a container on EC2, check that the instance has a profile and a metadata hop limit of 2.</source>
        <translation>Prüfen Sie bei einem Container auf EC2, dass die Instanz ein Profil und ein Metadaten-Hop-Limit von 2 hat.</translation>
    </message>
</context>
<context>
    <name>aws-token-expired</name>
    <message>
        <source>The temporary AWS credentials have expired</source>
        <translation>Die temporären AWS-Zugangsdaten sind abgelaufen</translation>
    </message>
    <message>
        <source>Keys that come with a session token last an hour by default. The provider cannot renew ones that were exported or pasted into a file.</source>
        <translation>Schlüssel mit einem Session-Token gelten standardmäßig eine Stunde. Wurden sie exportiert oder in eine Datei kopiert, kann der Provider sie nicht erneuern.</translation>
    </message>
    <message>
        <source>Clear the old values, which override any profile, then sign in again.</source>
        <translation>Löschen Sie die alten Werte, die Vorrang vor jedem Profil haben, und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Did it happen during an apply?</source>
        <translation>Ist es während eines Apply passiert?</translation>
    </message>
    <message>
        <source>Look for `errored.tfstate` and a lock left behind before running again.</source>
        <translation>Suchen Sie vor dem nächsten Lauf nach `errored.tfstate` und einer zurückgebliebenen Sperre.</translation>
    </message>
    <message>
        <source>For long runs, ask for a longer session, or use a profile with SSO, `role_arn` or `credential_process`, which is renewed as needed.</source>
        <translation>Fordern Sie für lange Läufe eine längere Sitzung an, oder verwenden Sie ein Profil mit SSO, `role_arn` oder `credential_process`, das bei Bedarf erneuert wird.</translation>
    </message>
</context>
<context>
    <name>backend-init-required</name>
    <message>
        <source>This folder is not initialised for its {{#backend}}{{backend}} {{/backend}}backend</source>
        <translation>Dieser Ordner ist für sein {{#backend}}{{backend}}-{{/backend}}Backend nicht initialisiert</translation>
    </message>
    <message>
        <source>`init` records the backend&apos;s settings in `.terraform/terraform.tfstate`, and every other command compares them with the configuration. That record is missing or differs. An upgrade of {{product}} alone can make it differ.</source>
        <translation>`init` hält die Einstellungen des Backends in `.terraform/terraform.tfstate` fest, und jeder andere Befehl vergleicht sie mit der Konfiguration. Dieser Eintrag fehlt oder weicht ab. Schon ein Upgrade von {{product}} kann dazu führen.</translation>
    </message>
    <message>
        <source>Initialise with the usual `-backend-config` options. In CI, do so in the same job and folder as this command.</source>
        <translation>Initialisieren Sie mit den üblichen `-backend-config`-Optionen. In der CI muss das im selben Job und Ordner geschehen wie dieser Befehl.</translation>
    </message>
    <message>
        <source>If the settings changed but the state is already where they point, take them as they are.</source>
        <translation>Haben sich die Einstellungen geändert, liegt der State aber schon am neuen Ort, übernehmen Sie sie so.</translation>
    </message>
    <message>
        <source>If the state has to move to the new place, use `{{tool}} init{{#since_0_15}} -migrate-state{{/since_0_15}}` and agree to the copy.</source>
        <translation>Muss der State an den neuen Ort umziehen, verwenden Sie `{{tool}} init{{#since_0_15}} -migrate-state{{/since_0_15}}` und stimmen Sie dem Kopieren zu.</translation>
    </message>
    <message>
        <source>If the error stays with a remote backend, rename `.terraform/terraform.tfstate`, which holds only those settings, and initialise again.</source>
        <translation>Bleibt der Fehler bei einem Remote-Backend, benennen Sie `.terraform/terraform.tfstate` um, die nur diese Einstellungen enthält, und initialisieren Sie erneut.</translation>
    </message>
</context>
<context>
    <name>code-already-exists</name>
    <message>
        <source>{{#type}}This {{type}}{{/type}}{{^type}}The object{{/type}} already exists outside the state</source>
        <translation>{{#type}}Das {{type}}-Objekt{{/type}}{{^type}}Das Objekt{{/type}} existiert bereits außerhalb des State</translation>
    </message>
    <message>
        <source>The state has no record of it, so {{product}} tried to create it, and the service answered `{{code}}`.</source>
        <translation>Der State kennt es nicht, daher wollte {{product}} es erstellen, und der Dienst antwortete mit `{{code}}`.</translation>
    </message>
    <message>
        <source>It was made by hand, by another configuration, by a second resource in this one, or by an earlier run whose state was not kept.</source>
        <translation>Es wurde von Hand angelegt, von einer anderen Konfiguration, von einer zweiten Ressource in dieser oder von einem früheren Lauf, dessen State nicht erhalten blieb.</translation>
    </message>
    <message>
        <source>Should this configuration own the existing object?</source>
        <translation>Soll diese Konfiguration das vorhandene Objekt verwalten?</translation>
    </message>
    <message>
        <source>{{#since_1_5}}Add an `import` block. The resource&apos;s documentation gives the form of the ID.{{/since_1_5}}</source>
        <translation>{{#since_1_5}}Ergänzen Sie einen `import`-Block. Die Form der ID steht in der Dokumentation der Ressource.{{/since_1_5}}</translation>
    </message>
    <message>
        <source>{{^since_1_5}}Import it. The resource&apos;s documentation gives the form of the ID.{{/since_1_5}}</source>
        <translation>{{^since_1_5}}Importieren Sie es. Die Form der ID steht in der Dokumentation der Ressource.{{/since_1_5}}</translation>
    </message>
    <message>
        <source>Use another name. With `count`, `for_each` or `create_before_destroy`, each copy needs its own.</source>
        <translation>Verwenden Sie einen anderen Namen. Mit `count`, `for_each` oder `create_before_destroy` braucht jede Kopie einen eigenen.</translation>
    </message>
    <message>
        <source>If many resources fail so, check the backend and workspace instead: this run may have started from an empty state.</source>
        <translation>Schlagen viele Ressourcen so fehl, prüfen Sie stattdessen Backend und Workspace: Dieser Lauf hat vielleicht mit einem leeren State begonnen.</translation>
    </message>
</context>
<context>
    <name>core-version-excluded</name>
    <message>
        <source>{{product}} {{#running}}{{running}} {{/running}}is outside required_version{{#wanted}}{{^several_wanted}} {{wanted}}{{/several_wanted}}{{/wanted}}</source>
        <translation>{{product}} {{#running}}{{running}} {{/running}}erfüllt required_version{{#wanted}}{{^several_wanted}} {{wanted}}{{/several_wanted}}{{/wanted}} nicht</translation>
    </message>
    <message>
        <source>The root module and every module that it calls must accept the running version{{#wanted}}; here {{all_wanted}} is asked for{{/wanted}}{{#child}}, by {{all_child}}{{/child}}. Note that `~&gt; 1.5.0` allows only 1.5.x, while `~&gt; 1.5` allows any later 1.x.</source>
        <translation>Das Root-Modul und jedes aufgerufene Modul müssen die laufende Version zulassen{{#wanted}}; verlangt wird hier {{all_wanted}}{{/wanted}}{{#child}}, von {{all_child}}{{/child}}. Beachten Sie: `~&gt; 1.5.0` erlaubt nur 1.5.x, `~&gt; 1.5` dagegen jede spätere 1.x-Version.</translation>
    </message>
    <message>
        <source>List the constraints.</source>
        <translation>Listen Sie die Versionsvorgaben auf.</translation>
    </message>
    <message>
        <source>Install a version that meets them all. In CI, set it in the installer step or the image tag: the default there may be very old or the very latest.</source>
        <translation>Installieren Sie eine Version, die alle erfüllt. Legen Sie sie in der CI im Installationsschritt oder im Image-Tag fest: Der Standard dort kann sehr alt oder der allerneueste sein.</translation>
    </message>
    <message>
        <source>If the constraint is out of date, widen it; for someone else&apos;s module, choose another release of the module.</source>
        <translation>Ist die Vorgabe veraltet, erweitern Sie sie; bei einem fremden Modul wählen Sie ein anderes Release des Moduls.</translation>
    </message>
</context>
<context>
    <name>count-unknown</name>
    <message>
        <source>`count` depends on a value that is known only after apply</source>
        <translation>`count` hängt von einem Wert ab, der erst nach dem Apply bekannt ist</translation>
    </message>
    <message>
        <source>The plan must know how many instances there are. Even comparing a new resource&apos;s id with `null` or `&quot;&quot;` can be unknown, and so is a data source that waits for a pending change.</source>
        <translation>Der Plan muss wissen, wie viele Instanzen es gibt. Schon der Vergleich der ID einer neuen Ressource mit `null` oder `&quot;&quot;` kann unbekannt sein, ebenso eine Data Source, die auf eine ausstehende Änderung wartet.</translation>
    </message>
    <message>
        <source>Decide from an input instead, such as a boolean that the caller sets next to the id.</source>
        <translation>Entscheiden Sie stattdessen anhand einer Eingabe, etwa eines Booleans, den der Aufrufer neben der ID setzt.</translation>
    </message>
    <message>
        <source>If the value comes from a data source, remove `depends_on` from it or from its module, so that it is read while planning.</source>
        <translation>Kommt der Wert aus einer Data Source, entfernen Sie `depends_on` von ihr oder ihrem Modul, damit sie beim Planen gelesen wird.</translation>
    </message>
    <message>
        <source>To get through once, apply the source of the value with `{{tool}} apply -target=ADDRESS`, then apply the rest. Every new environment will need the same.</source>
        <translation>Um einmalig durchzukommen, wenden Sie die Quelle des Werts mit `{{tool}} apply -target=ADDRESS` an und danach den Rest. Jede neue Umgebung wird dasselbe brauchen.</translation>
    </message>
</context>
<context>
    <name>dependency-cycle</name>
    <message>
        <source>Parts of the configuration depend on each other in a loop</source>
        <translation>Teile der Konfiguration hängen im Kreis voneinander ab</translation>
    </message>
    <message>
        <source>Every reference and `depends_on` sets an order, even in a branch that is not taken. The list names the members of the loop, not in order.</source>
        <translation>Jede Referenz und jedes `depends_on` legt eine Reihenfolge fest, selbst in einem nicht gewählten Zweig. Die Liste nennt die Glieder des Zyklus, aber nicht der Reihe nach.</translation>
    </message>
    <message>
        <source>Find the reference that closes the loop. Often it only fetches a name, which both sides can take from a variable or local value instead.</source>
        <translation>Suchen Sie die Referenz, die den Zyklus schließt. Oft holt sie nur einen Namen, den beide Seiten auch aus einer Variablen oder einem lokalen Wert nehmen können.</translation>
    </message>
    <message>
        <source>If two resources need each other&apos;s ids, move the link into a third, such as a rule or an attachment. Replace `depends_on` on a module with a reference to the one output needed.</source>
        <translation>Brauchen zwei Ressourcen gegenseitig ihre IDs, verlagern Sie die Verbindung in eine dritte, etwa eine Regel oder ein Attachment. Ersetzen Sie `depends_on` auf ein Modul durch eine Referenz auf den einen benötigten Output.</translation>
    </message>
    <message>
        <source>To see the loop, draw it.</source>
        <translation>Zeichnen Sie den Zyklus, um ihn zu sehen.</translation>
    </message>
</context>
<context>
    <name>faultline::ApplyPage</name>
    <message>
        <source>Apply the edits, or save a patch</source>
        <translation>Änderungen anwenden oder als Patch speichern</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will change in %1:</source>
        <translation>
            <numerusform>%Ln Datei in %1 wird geändert:</numerusform>
            <numerusform>%Ln Dateien in %1 werden geändert:</numerusform>
        </translation>
    </message>
    <message>
        <source>Either all are written or none is, and you can undo it, even after a restart. No infrastructure and no state is touched.</source>
        <translation>Geschrieben werden alle oder keine, und Sie können es rückgängig machen, auch nach einem Neustart. Infrastruktur und State bleiben unberührt.</translation>
    </message>
    <message>
        <source>Or leave the files as they are</source>
        <translation>Oder die Dateien lassen, wie sie sind</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>For the authors of a module</source>
        <translation>Für die Autoren eines Moduls</translation>
    </message>
    <message>
        <source>%1 is downloaded or lies outside the folder, so it is not edited here.</source>
        <translation>%1 ist heruntergeladen oder liegt außerhalb des Ordners und wird daher hier nicht geändert.</translation>
    </message>
    <message>
        <source>Save Its Patch…</source>
        <translation>Patch dafür speichern…</translation>
    </message>
    <message>
        <source>Save Patch</source>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>Patch (*.patch)</source>
        <translation>Patch (*.patch)</translation>
    </message>
    <message>
        <source>Saved as %1. Use it with &quot;git apply&quot; in %2. It holds the files&apos; true text, with nothing masked.</source>
        <translation>Gespeichert als %1. Wenden Sie ihn mit „git apply“ in %2 an. Er enthält den echten Text der Dateien; nichts ist maskiert.</translation>
    </message>
</context>
<context>
    <name>faultline::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>faultline::ChangeBlock</name>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message numerus="yes">
        <source>Next page (%Ln more line(s))</source>
        <translation>
            <numerusform>Nächste Seite (%Ln weitere Zeile)</numerusform>
            <numerusform>Nächste Seite (%Ln weitere Zeilen)</numerusform>
        </translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>erzwingt Ersetzung</translation>
    </message>
</context>
<context>
    <name>faultline::ChangePane</name>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Outputs</translation>
    </message>
    <message>
        <source>Choose a resource to see what changes in it.</source>
        <translation>Wählen Sie eine Ressource, um ihre Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>The input lists no attributes here. From 0.12 on, you get them by adding what `terraform show -json` makes of the saved plan.</source>
        <translation>Die Eingabe nennt hier keine Attribute. Ab 0.12 erhalten Sie sie, wenn Sie hinzufügen, was `terraform show -json` aus dem gespeicherten Plan macht.</translation>
    </message>
    <message>
        <source>Deleted outside of Terraform</source>
        <translation>Außerhalb von Terraform gelöscht</translation>
    </message>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Außerhalb von Terraform geändert</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>Go to its cause</source>
        <translation>Zur Ursache</translation>
    </message>
    <message numerus="yes">
        <source>Replacing it probably brings about %Ln more change(s):</source>
        <translation>
            <numerusform>Das Ersetzen zieht wahrscheinlich %Ln weitere Änderung nach sich:</numerusform>
            <numerusform>Das Ersetzen zieht wahrscheinlich %Ln weitere Änderungen nach sich:</numerusform>
        </translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>faultline::ClosingPage</name>
    <message>
        <source>What to do next</source>
        <translation>Wie es weitergeht</translation>
    </message>
    <message>
        <source>Undo the Edits</source>
        <translation>Änderungen rückgängig machen</translation>
    </message>
    <message>
        <source>Read the change, and commit it.</source>
        <translation>Lesen Sie die Änderung und committen Sie sie.</translation>
    </message>
    <message>
        <source>Plan, and check that nothing is replaced or destroyed that you want to keep.</source>
        <translation>Erstellen Sie einen Plan und prüfen Sie, dass nichts ersetzt oder gelöscht wird, was bleiben soll.</translation>
    </message>
    <message>
        <source>Apply again. What the failed run completed is in the state, so only the rest is done.</source>
        <translation>Führen Sie apply erneut aus. Was der fehlgeschlagene Lauf abgeschlossen hat, steht im State; nur der Rest wird erledigt.</translation>
    </message>
    <message>
        <source>If the run fails again, drop its output on Faultline.</source>
        <translation>Schlägt der Lauf wieder fehl, ziehen Sie seine Ausgabe auf Faultline.</translation>
    </message>
    <message>
        <source>Changed your mind?</source>
        <translation>Anders überlegt?</translation>
    </message>
    <message>
        <source>Undo restores the files, unless you have edited them since. It is also in the Edit menu.</source>
        <translation>Rückgängig stellt die Dateien wieder her, sofern Sie sie nicht inzwischen bearbeitet haben. Das geht auch im Menü „Bearbeiten“.</translation>
    </message>
    <message>
        <source>The edits are undone: the files are as they were.</source>
        <translation>Die Änderungen sind rückgängig gemacht: Die Dateien sind wie zuvor.</translation>
    </message>
</context>
<context>
    <name>faultline::ComparisonButton</name>
    <message>
        <source>What became of the findings of the run before</source>
        <translation>Was aus den Befunden des vorigen Laufs wurde</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>%Ln behoben</numerusform>
            <numerusform>%Ln behoben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remaining</source>
        <translation>
            <numerusform>%Ln geblieben</numerusform>
            <numerusform>%Ln geblieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not reached</source>
        <translation>
            <numerusform>%Ln nicht erreicht</numerusform>
            <numerusform>%Ln nicht erreicht</numerusform>
        </translation>
    </message>
    <message>
        <source>Since run %L1: %2</source>
        <translation>Seit Lauf %L1: %2</translation>
    </message>
</context>
<context>
    <name>faultline::DiffPage</name>
    <message>
        <source>Review the edits</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>Working out the edits…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s). Nothing is written yet.</source>
        <translation>
            <numerusform>%Ln Änderung. Noch ist nichts geschrieben.</numerusform>
            <numerusform>%Ln Änderungen. Noch ist nichts geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is in the module %1, which is not edited here. You can save it as a patch.</source>
        <translation>Das liegt im Modul %1, das hier nicht geändert wird. Sie können es als Patch speichern.</translation>
    </message>
</context>
<context>
    <name>faultline::ExchangeList</name>
    <message>
        <source>Show secrets</source>
        <translation>Secrets zeigen</translation>
    </message>
    <message>
        <source>No request logged</source>
        <translation>Keine Anfrage im Log</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>The log does not pair them, so the response may be for:</source>
        <translation>Das Log ordnet sie einander nicht zu; die Antwort kann auch gehören zu:</translation>
    </message>
    <message>
        <source>Request and headers</source>
        <translation>Anfrage und Header</translation>
    </message>
    <message>
        <source>Bodies and headers</source>
        <translation>Bodys und Header</translation>
    </message>
    <message>
        <source>The rest is in the log</source>
        <translation>Der Rest steht im Log</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>faultline::ExportDialog</name>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
</context>
<context>
    <name>faultline::FilterBar</name>
    <message>
        <source>Filter by level</source>
        <translation>Nach Level filtern</translation>
    </message>
    <message>
        <source>Hides TF_LOG records below a level. Console output always stays.</source>
        <translation>Blendet TF_LOG-Einträge unterhalb eines Levels aus. Die Konsolenausgabe bleibt immer sichtbar.</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Debug and up</source>
        <translation>Ab Debug</translation>
    </message>
    <message>
        <source>Info and up</source>
        <translation>Ab Info</translation>
    </message>
    <message>
        <source>Warnings and up</source>
        <translation>Ab Warnung</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Filter by resource</source>
        <translation>Nach Ressource filtern</translation>
    </message>
    <message>
        <source>Shows only what names this resource. Pick one, or type a name and press Enter.</source>
        <translation>Zeigt nur, was diese Ressource nennt. Wählen Sie eine aus, oder tippen Sie einen Namen und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>All resources</source>
        <translation>Alle Ressourcen</translation>
    </message>
</context>
<context>
    <name>faultline::FindBar</name>
    <message>
        <source>&amp;Find…</source>
        <translation>S&amp;uchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts su&amp;chen</translation>
    </message>
    <message>
        <source>Match Case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close the Find Bar</source>
        <translation>Suchleiste schließen</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Matching lines: %L1</source>
        <translation>Passende Zeilen: %L1</translation>
    </message>
    <message>
        <source>Searching… %1%, matching lines so far: %L2</source>
        <translation>Suche … %1 %, bisher passende Zeilen: %L2</translation>
    </message>
</context>
<context>
    <name>faultline::FindingChanges</name>
    <message>
        <source>and %L1 more in the Plan tab</source>
        <translation>und %L1 weitere im Tab „Plan“</translation>
    </message>
</context>
<context>
    <name>faultline::FindingSheet</name>
    <message>
        <source>In the source</source>
        <translation>Im Quelltext</translation>
    </message>
    <message>
        <source>Where to edit</source>
        <translation>Wo zu ändern ist</translation>
    </message>
    <message>
        <source>What leads there</source>
        <translation>Was dorthin führt</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>No rule knows this</source>
        <translation>Keine passende Regel</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>Coming next: the source shows this error, and the run has not reached it yet.</source>
        <translation>Steht noch bevor: Der Quelltext zeigt diesen Fehler, der Lauf ist noch nicht so weit gekommen.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Inferred, not shown by the log</source>
        <translation>Vermutet, nicht durch das Log belegt</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Lines of the log</source>
        <translation>Zeilen im Log</translation>
    </message>
    <message>
        <source>Source, as the log quotes it</source>
        <translation>Quelltext, wie ihn das Log zitiert</translation>
    </message>
    <message>
        <source>The log says line %1; the file has changed.</source>
        <translation>Das Log nennt Zeile %1; die Datei hat sich geändert.</translation>
    </message>
    <message>
        <source>What failed</source>
        <translation>Was fehlgeschlagen ist</translation>
    </message>
    <message>
        <source>What it blocked</source>
        <translation>Was dadurch blockiert wurde</translation>
    </message>
    <message>
        <source>Blocked by this run&apos;s failures</source>
        <translation>Durch die Fehler dieses Laufs blockiert</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>faultline::FindingsModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Coming next</source>
        <translation>Steht noch bevor</translation>
    </message>
</context>
<context>
    <name>faultline::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>No errors or warnings were found.</source>
        <translation>Es wurden keine Fehler oder Warnungen gefunden.</translation>
    </message>
</context>
<context>
    <name>faultline::FixWizard</name>
    <message>
        <source>Walkthrough</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Guided Fix</source>
        <translation>Geführte Korrektur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>faultline::Fixing</name>
    <message>
        <source>Fi&amp;x…</source>
        <translation>&amp;Beheben…</translation>
    </message>
    <message>
        <source>Fix A&amp;ll…</source>
        <translation>A&amp;lle beheben…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Fix</source>
        <translation>Letzte Korrektur &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>An Unfinished Fix</source>
        <translation>Eine unvollendete Korrektur</translation>
    </message>
    <message>
        <source>&amp;Walk Through…</source>
        <translation>Anlei&amp;tung…</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Walk Through…</source>
        <translation>Anleitung…</translation>
    </message>
    <message>
        <source>No edit mends any of these findings. Each has its own steps.</source>
        <translation>Keiner dieser Befunde lässt sich durch eine Änderung im Quelltext beheben. Jeder hat seine eigenen Schritte.</translation>
    </message>
</context>
<context>
    <name>faultline::GanttChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>faultline::GraphCanvas</name>
    <message>
        <source>Dependency graph</source>
        <translation>Abhängigkeitsgraph</translation>
    </message>
</context>
<context>
    <name>faultline::GraphPage</name>
    <message>
        <source>Drawing the graph…</source>
        <translation>Graph wird gezeichnet…</translation>
    </message>
    <message>
        <source>No graph to show</source>
        <translation>Kein Graph vorhanden</translation>
    </message>
    <message>
        <source>Add the module folder, plan JSON or a trace to see what depends on what, and what a failure blocked. To record a trace:</source>
        <translation>Fügen Sie den Modulordner, Plan-JSON oder einen Trace hinzu, um zu sehen, was wovon abhängt und was ein Fehler blockiert hat. So zeichnen Sie einen Trace auf:</translation>
    </message>
    <message>
        <source>Show in &amp;Log</source>
        <translation>Im &amp;Log zeigen</translation>
    </message>
    <message>
        <source>Show in &amp;Source</source>
        <translation>Im &amp;Quelltext zeigen</translation>
    </message>
    <message>
        <source>Show What Is &amp;Around It</source>
        <translation>&amp;Umgebung zeigen</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Aufklappen</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Zuklappen</translation>
    </message>
    <message>
        <source>Part of the graph</source>
        <translation>Ausschnitt des Graphen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>U&amp;nfold All</source>
        <translation>Alle au&amp;fklappen</translation>
    </message>
    <message>
        <source>&amp;Reset Folding</source>
        <translation>Zuklappen zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Show &amp;Variables, Providers and Bookkeeping</source>
        <translation>&amp;Variablen, Provider und interne Schritte zeigen</translation>
    </message>
    <message>
        <source>&amp;Export Graph…</source>
        <translation>Graph &amp;exportieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The cycle</source>
        <translation>Der Zyklus</translation>
    </message>
    <message>
        <source>Around the failure</source>
        <translation>Rund um den Fehler</translation>
    </message>
    <message>
        <source>Around one node</source>
        <translation>Rund um einen Knoten</translation>
    </message>
    <message>
        <source>Whole graph</source>
        <translation>Ganzer Graph</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Graphviz (*.dot)</source>
        <translation>Graphviz (*.dot)</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>graph</translation>
    </message>
    <message>
        <source>The graph is saved as %1, with secrets masked.</source>
        <translation>Der Graph wurde mit maskierten Secrets als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>faultline::GraphSearch</name>
    <message>
        <source>Find a resource</source>
        <translation>Ressource suchen</translation>
    </message>
    <message>
        <source>Find a Resource</source>
        <translation>Ressource suchen</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
</context>
<context>
    <name>faultline::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Open &amp;Log Folder</source>
        <translation>&amp;Protokollordner öffnen</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>Über &amp;Faultline</translation>
    </message>
    <message>
        <source>The folder of Faultline&apos;s own log, %1, can&apos;t be opened.</source>
        <translation>Der Ordner mit Faultlines eigenem Protokoll, %1, lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>About Faultline</source>
        <translation>Über Faultline</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Faultline %1&lt;/h3&gt;&lt;p&gt;Shows why a Terraform or OpenTofu run failed, and what to do about it. It works offline: your logs never leave this computer.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. Built with Qt %2 and KSyntaxHighlighting.&lt;/p&gt;&lt;p&gt;The translations were made by a language model.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Faultline %1&lt;/h3&gt;&lt;p&gt;Zeigt, warum ein Terraform- oder OpenTofu-Lauf fehlgeschlagen ist und was zu tun ist. Es arbeitet offline: Ihre Logs verlassen diesen Rechner nie.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder neuer. Erstellt mit Qt %2 und KSyntaxHighlighting.&lt;/p&gt;&lt;p&gt;Die Übersetzungen stammen von einem Sprachmodell.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>faultline::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Summary of the run</source>
        <translation>Zusammenfassung des Laufs</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unfinished where the log stops</source>
        <translation>Am Ende des Logs unvollendet</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
</context>
<context>
    <name>faultline::Investigation</name>
    <message>
        <source>There is no text or file to paste. Copy the output of a run first.</source>
        <translation>Es gibt keinen Text und keine Datei zum Einfügen. Kopieren Sie zuerst die Ausgabe eines Laufs.</translation>
    </message>
</context>
<context>
    <name>faultline::LegendView</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
</context>
<context>
    <name>faultline::LoadChart</name>
    <message>
        <source>Operations at once</source>
        <translation>Gleichzeitige Operationen</translation>
    </message>
    <message numerus="yes">
        <source>At most %n</source>
        <translation>
            <numerusform>Höchstens %n</numerusform>
            <numerusform>Höchstens %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::LogDialog</name>
    <message>
        <source>Export Redacted Log</source>
        <translation>Maskiertes Log exportieren</translation>
    </message>
    <message>
        <source>&amp;Log:</source>
        <translation>&amp;Log:</translation>
    </message>
</context>
<context>
    <name>faultline::LogPage</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>&amp;Vorheriger Befund</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>The text of a plan JSON is not shown, as it holds sensitive values. See the Plan tab.</source>
        <translation>Der Text eines Plan-JSON wird nicht gezeigt, da er vertrauliche Werte enthält. Siehe den Tab „Plan“.</translation>
    </message>
    <message>
        <source>Filtering… %1%</source>
        <translation>Filtern… %1 %</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>Logdatei</translation>
    </message>
    <message>
        <source>The log can&apos;t be filtered: %1</source>
        <translation>Das Log kann nicht gefiltert werden: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines</source>
        <translation>%L1 von %L2 Zeilen</translation>
    </message>
</context>
<context>
    <name>faultline::MainWindow</name>
    <message>
        <source>&amp;Open Log…</source>
        <translation>Log ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Module Folder…</source>
        <translation>&amp;Modulordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste Log</source>
        <translation>Log &amp;einfügen</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Abgelegter Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Open Log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>Open Module Folder</source>
        <translation>Modulordner öffnen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more notice(s).</source>
        <translation>
            <numerusform>Und %Ln weiterer Hinweis.</numerusform>
            <numerusform>Und %Ln weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>F&amp;ollow the Log</source>
        <translation>Log verf&amp;olgen</translation>
    </message>
    <message>
        <source>Start of the log</source>
        <translation>Anfang des Logs</translation>
    </message>
</context>
<context>
    <name>faultline::MaskingPanel</name>
    <message>
        <source>What will be masked</source>
        <translation>Was maskiert wird</translation>
    </message>
    <message>
        <source>For posting in &amp;public: also account ids, e-mail and IP addresses, host names</source>
        <translation>Zum &amp;Veröffentlichen: auch Konto-IDs, E-Mail- und IP-Adressen, Hostnamen</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Recognised by</source>
        <translation>Erkannt an</translation>
    </message>
    <message>
        <source>Looking for secrets…</source>
        <translation>Secrets werden gesucht…</translation>
    </message>
    <message>
        <source>Its form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Values found: %L1.</source>
        <translation>Gefundene Werte: %L1.</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>Die ersten %L1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>User names in home folders are masked too. A secret with no known form and no telling name stays, so read the result before you share it.</source>
        <translation>Benutzernamen in Home-Verzeichnissen werden ebenfalls maskiert. Ein Secret ohne bekannte Form und ohne sprechenden Namen bleibt stehen; lesen Sie das Ergebnis daher, bevor Sie es weitergeben.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Token or API key</source>
        <translation>Token oder API-Schlüssel</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>Access key id</source>
        <translation>Access-Key-ID</translation>
    </message>
    <message>
        <source>Cookie</source>
        <translation>Cookie</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Sensitive value</source>
        <translation>Vertraulicher Wert</translation>
    </message>
    <message>
        <source>Account id</source>
        <translation>Konto-ID</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP-Adresse</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Hostname</translation>
    </message>
</context>
<context>
    <name>faultline::Minimap</name>
    <message>
        <source>Overview of the graph</source>
        <translation>Übersicht des Graphen</translation>
    </message>
</context>
<context>
    <name>faultline::ModuleTreeModel</name>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::OperationsModel</name>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>faultline::OptionsPage</name>
    <message>
        <source>Choose how to fix it</source>
        <translation>Korrektur wählen</translation>
    </message>
    <message>
        <source>With no edit chosen, the next page has the steps to take by hand.</source>
        <translation>Ist keine Änderung gewählt, zeigt die nächste Seite die Schritte von Hand.</translation>
    </message>
</context>
<context>
    <name>faultline::PlanPage</name>
    <message>
        <source>This run shows no plan</source>
        <translation>Dieser Lauf zeigt keinen Plan</translation>
    </message>
    <message>
        <source>A trace has none. Add the console output of `plan` or `apply`, or a saved plan as JSON:</source>
        <translation>Ein Trace enthält keinen. Fügen Sie die Konsolenausgabe von `plan` oder `apply` hinzu, oder einen gespeicherten Plan als JSON:</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>This run found that the infrastructure matches the configuration.</source>
        <translation>Laut diesem Lauf entspricht die Infrastruktur der Konfiguration.</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Geplante Änderungen</translation>
    </message>
    <message>
        <source>Go to the next resource that holds data and is destroyed or replaced</source>
        <translation>Zur nächsten Ressource, die Daten enthält und gelöscht oder ersetzt wird</translation>
    </message>
    <message>
        <source>Filter by address</source>
        <translation>Nach Adresse filtern</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>Unverändertes zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Destroys %Ln store(s) of data</source>
        <translation>
            <numerusform>Löscht %Ln Datenspeicher</numerusform>
            <numerusform>Löscht %Ln Datenspeicher</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ProblemPage</name>
    <message>
        <source>What went wrong</source>
        <translation>Was schiefgegangen ist</translation>
    </message>
    <message>
        <source>An edit can mend these</source>
        <translation>Das lässt sich im Quelltext beheben</translation>
    </message>
</context>
<context>
    <name>faultline::ProgressRow</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>faultline::RepairCard</name>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln Stelle</numerusform>
            <numerusform>%Ln Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has not reached it yet</source>
        <translation>Der Lauf ist noch nicht so weit gekommen</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Safe: it keeps the intent</source>
        <translation>Sicher: Die Absicht bleibt erhalten</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Bitte prüfen</translation>
    </message>
</context>
<context>
    <name>faultline::ReportDialog</name>
    <message>
        <source>HTML page, for a ticket or an e-mail</source>
        <translation>HTML-Seite, für ein Ticket oder eine E-Mail</translation>
    </message>
    <message>
        <source>Markdown, for a pull request</source>
        <translation>Markdown, für einen Pull Request</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>JSON, for scripts</source>
        <translation>JSON, für Skripte</translation>
    </message>
    <message>
        <source>SARIF, for code scanning</source>
        <translation>SARIF, für Code Scanning</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>&amp;All findings</source>
        <translation>Alle &amp;Befunde</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>&amp;Log excerpts</source>
        <translation>&amp;Log-Auszüge</translation>
    </message>
    <message>
        <source>S&amp;ource lines</source>
        <translation>&amp;Quelltextzeilen</translation>
    </message>
    <message>
        <source>&amp;HTTP exchanges</source>
        <translation>&amp;HTTP-Aufrufe</translation>
    </message>
    <message>
        <source>Proposed &amp;diffs</source>
        <translation>Vorgeschlagene &amp;Diffs</translation>
    </message>
    <message>
        <source>Lists of &amp;resources</source>
        <translation>&amp;Ressourcenlisten</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Pla&amp;nned changes</source>
        <translation>Ge&amp;plante Änderungen</translation>
    </message>
</context>
<context>
    <name>faultline::ResultsPage</name>
    <message>
        <source>No log is open</source>
        <translation>Kein Log geöffnet</translation>
    </message>
    <message>
        <source>Drop or paste the output of a run to join its errors to this module. To record one:</source>
        <translation>Legen Sie die Ausgabe eines Laufs hier ab oder fügen Sie sie ein, um ihre Fehler diesem Modul zuzuordnen. So zeichnen Sie sie auf:</translation>
    </message>
    <message>
        <source>No module folder is open</source>
        <translation>Kein Modulordner geöffnet</translation>
    </message>
    <message>
        <source>Drop the folder that holds the `.tf` files. Each error then leads to the line that must change, and Faultline looks for the faults that the run has not reached yet.</source>
        <translation>Legen Sie den Ordner mit den `.tf`-Dateien hier ab. Jeder Fehler führt dann zu der Zeile, die zu ändern ist, und Faultline sucht nach Fehlern, die der Lauf noch nicht erreicht hat.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Next P&amp;ane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
</context>
<context>
    <name>faultline::RuleBrowser</name>
    <message>
        <source>Loading the rules…</source>
        <translation>Regeln werden geladen…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Search by error text, category or rule name</source>
        <translation>Nach Fehlertext, Kategorie oder Regelname suchen</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s). Add your own in %1.</source>
        <translation>
            <numerusform>%Ln Regel. Eigene gehören nach %1.</numerusform>
            <numerusform>%Ln Regeln. Eigene gehören nach %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule matches. Try fewer words, or add your own rule in %1.</source>
        <translation>Keine Regel passt. Versuchen Sie es mit weniger Wörtern, oder legen Sie in %1 eine eigene Regel an.</translation>
    </message>
</context>
<context>
    <name>faultline::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.
The translations were made by a language model.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.
Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 Punkt</translation>
    </message>
    <message>
        <source>The desktop&apos;s; or such as %1</source>
        <translation>Systemstandard oder etwa %1</translation>
    </message>
    <message>
        <source>terraform or tofu, from PATH</source>
        <translation>terraform oder tofu, aus PATH</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Farbschema:</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>Schrift&amp;art:</translation>
    </message>
    <message>
        <source>Font &amp;size:</source>
        <translation>Schrift&amp;größe:</translation>
    </message>
    <message>
        <source>&amp;Editor command:</source>
        <translation>&amp;Editor-Befehl:</translation>
    </message>
    <message>
        <source>Terraform &amp;program:</source>
        <translation>Terraform-&amp;Programm:</translation>
    </message>
</context>
<context>
    <name>faultline::Sharing</name>
    <message>
        <source>&amp;Export Report…</source>
        <translation>Bericht e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export Redacted Lo&amp;g…</source>
        <translation>Maskiertes &amp;Log exportieren…</translation>
    </message>
    <message>
        <source>Copy Fin&amp;ding</source>
        <translation>Befund k&amp;opieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>%1-report</source>
        <translation>%1-bericht</translation>
    </message>
    <message>
        <source>%1-redacted</source>
        <translation>%1-maskiert</translation>
    </message>
    <message>
        <source>Log (*.log)</source>
        <translation>Log (*.log)</translation>
    </message>
    <message>
        <source>Masking secrets and saving…</source>
        <translation>Secrets werden maskiert, Datei wird gespeichert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved as %1, with secrets masked.</source>
        <translation>Mit maskierten Secrets als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No program could be started to show %1.</source>
        <translation>Es ließ sich kein Programm starten, um %1 anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>faultline::Sheet</name>
    <message>
        <source>Show More (%L1 Left)</source>
        <translation>Mehr zeigen (noch %L1)</translation>
    </message>
    <message>
        <source>%L1.</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>Copy the code of step %L1</source>
        <translation>Code von Schritt %L1 kopieren</translation>
    </message>
    <message>
        <source>Copy the command of step %L1</source>
        <translation>Befehl von Schritt %L1 kopieren</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Risk:</source>
        <translation>Risiko:</translation>
    </message>
</context>
<context>
    <name>faultline::SideBySide</name>
    <message>
        <source>%1, before and after</source>
        <translation>%1, vorher und nachher</translation>
    </message>
    <message>
        <source>%L1 more lines are not shown.</source>
        <translation>%L1 weitere Zeilen werden nicht gezeigt.</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePage</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Show the Modules</source>
        <translation>Module zeigen</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
</context>
<context>
    <name>faultline::StartPage</name>
    <message>
        <source>Drop a Terraform or OpenTofu log here</source>
        <translation>Terraform-/OpenTofu-Log hier ablegen</translation>
    </message>
    <message>
        <source>Console output, a TF_LOG trace or a CI job&apos;s log, of any size.
Add the module folder to see the source lines. Nothing leaves this computer.</source>
        <translation>Konsolenausgabe, TF_LOG-Trace oder CI-Log, in jeder Größe.
Der Modulordner ergänzt den Quelltext. Alles bleibt auf diesem Rechner.</translation>
    </message>
    <message>
        <source>No log at hand?</source>
        <translation>Kein Log zur Hand?</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>faultline::TextPane</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line, from 1 to %L1:</source>
        <translation>Zeile, von 1 bis %L1:</translation>
    </message>
</context>
<context>
    <name>faultline::TextView</name>
    <message>
        <source>No line passes the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>faultline::TimelinePage</name>
    <message>
        <source>Drawing the timeline…</source>
        <translation>Zeitleiste wird gezeichnet…</translation>
    </message>
    <message>
        <source>No operations to show</source>
        <translation>Keine Operationen vorhanden</translation>
    </message>
    <message>
        <source>The log of an apply shows here which resources were slow. A trace or the `-json` stream adds clock times. To record a trace:</source>
        <translation>Beim Log eines Apply sehen Sie hier, welche Ressourcen langsam waren. Ein Trace oder der `-json`-Stream ergänzt Uhrzeiten. So zeichnen Sie einen Trace auf:</translation>
    </message>
    <message>
        <source>Rows of the timeline</source>
        <translation>Zeilen der Zeitleiste</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>Nach %1 sortieren</translation>
    </message>
</context>
<context>
    <name>faultline::ValidationPanel</name>
    <message>
        <source>Run This Command</source>
        <translation>Diesen Befehl ausführen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>It runs in %1, starts the providers that are installed there, and changes nothing.</source>
        <translation>Der Befehl läuft in %1, startet die dort installierten Provider und ändert nichts.</translation>
    </message>
    <message>
        <source>It can&apos;t be started: %1</source>
        <translation>Start nicht möglich: %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>It was stopped before it ended.</source>
        <translation>Der Befehl wurde vorzeitig angehalten.</translation>
    </message>
    <message>
        <source>The configuration is valid.</source>
        <translation>Die Konfiguration ist gültig.</translation>
    </message>
    <message>
        <source>The validation failed.</source>
        <translation>Die Validierung ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>faultline::VerdictBar</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Following the log</source>
        <translation>Log wird verfolgt</translation>
    </message>
</context>
<context>
    <name>faultline::VerifyPage</name>
    <message>
        <source>Verify</source>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>Checking the folder again…</source>
        <translation>Ordner wird erneut geprüft…</translation>
    </message>
    <message>
        <source>The edits are written, and the source shows no fault any more.</source>
        <translation>Die Änderungen sind geschrieben, und der Quelltext zeigt keinen Fehler mehr.</translation>
    </message>
    <message>
        <source>The edits are written. The source still has findings.</source>
        <translation>Die Änderungen sind geschrieben. Im Quelltext gibt es noch Befunde.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Geblieben</translation>
    </message>
    <message>
        <source>Only in the log, so only another run can tell</source>
        <translation>Nur im Log; das kann erst ein neuer Lauf klären</translation>
    </message>
    <message>
        <source>Ask Terraform too</source>
        <translation>Auch Terraform fragen</translation>
    </message>
    <message>
        <source>Neither `terraform` nor `tofu` was found. Name the program in the settings to run `validate` here.</source>
        <translation>Weder `terraform` noch `tofu` wurde gefunden. Geben Sie das Programm in den Einstellungen an, um hier `validate` auszuführen.</translation>
    </message>
</context>
<context>
    <name>faultline::VersionBar</name>
    <message>
        <source>Terraform version</source>
        <translation>Terraform-Version</translation>
    </message>
    <message>
        <source>Infer the version</source>
        <translation>Version ableiten</translation>
    </message>
    <message>
        <source>Terraform %1</source>
        <translation>Terraform %1</translation>
    </message>
</context>
<context>
    <name>faultline::WalkthroughPage</name>
    <message>
        <source>Steps to take</source>
        <translation>Nötige Schritte</translation>
    </message>
    <message>
        <source>Faultline runs none of these commands. Copy them to your shell.</source>
        <translation>Faultline führt keinen dieser Befehle aus. Kopieren Sie sie in Ihre Shell.</translation>
    </message>
    <message>
        <source>Step %L1 is done</source>
        <translation>Schritt %L1 ist erledigt</translation>
    </message>
    <message numerus="yes">
        <source>This apply was partial: it completed %Ln resource(s), and nothing was rolled back. When the cause is mended, plan again and apply the rest.</source>
        <translation>
            <numerusform>Dieses Apply lief nur teilweise: %Ln Ressource wurde abgeschlossen, und nichts wurde zurückgerollt. Ist die Ursache behoben, planen Sie erneut und wenden Sie den Rest an.</numerusform>
            <numerusform>Dieses Apply lief nur teilweise: %Ln Ressourcen wurden abgeschlossen, und nichts wurde zurückgerollt. Ist die Ursache behoben, planen Sie erneut und wenden Sie den Rest an.</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>for-each-unknown</name>
    <message>
        <source>The keys of `for_each` are known only after apply</source>
        <translation>Die Schlüssel von `for_each` sind erst nach dem Apply bekannt</translation>
    </message>
    <message>
        <source>Keys become addresses, so the plan needs them; only the values may be unknown. In a set every element is a key, and an `if` on an unknown value hides all the keys.</source>
        <translation>Aus Schlüsseln werden Adressen, daher braucht der Plan sie; nur die Werte dürfen unbekannt sein. In einem Set ist jedes Element ein Schlüssel, und ein `if` auf einen unbekannten Wert verbirgt alle Schlüssel.</translation>
    </message>
    <message>
        <source>Use a map with fixed keys, and put the new ids in its values. A resource that has `for_each` is such a map.</source>
        <translation>Verwenden Sie eine Map mit festen Schlüsseln und legen Sie die neuen IDs in die Werte. Eine Ressource mit `for_each` ist eine solche Map.</translation>
    </message>
    <message>
        <source>If the keys come from a data source, remove `depends_on` from it or from its module, so that it is read while planning.</source>
        <translation>Kommen die Schlüssel aus einer Data Source, entfernen Sie `depends_on` von ihr oder ihrem Modul, damit sie beim Planen gelesen wird.</translation>
    </message>
    <message>
        <source>To get through once, apply the source of the keys with `{{tool}} apply -target=ADDRESS`, then apply the rest.</source>
        <translation>Um einmalig durchzukommen, wenden Sie die Quelle der Schlüssel mit `{{tool}} apply -target=ADDRESS` an und danach den Rest.</translation>
    </message>
</context>
<context>
    <name>legacy-count-unknown</name>
    <message>
        <source>`count` depends on something made in the same run</source>
        <translation>`count` hängt von etwas ab, das im selben Lauf entsteht</translation>
    </message>
    <message>
        <source>The plan must know how many instances there are. Up to 0.11, even the `length()` of a list is unknown when one of its elements is.</source>
        <translation>Der Plan muss wissen, wie viele Instanzen es gibt. Bis 0.11 ist selbst `length()` einer Liste unbekannt, wenn eines ihrer Elemente es ist.</translation>
    </message>
    <message>
        <source>Apply what the count depends on first, with `terraform apply -target=ADDRESS`, then apply the rest.</source>
        <translation>Wenden Sie mit `terraform apply -target=ADDRESS` zuerst an, wovon die Anzahl abhängt, und danach den Rest.</translation>
    </message>
    <message>
        <source>For a lasting fix, pass the number as a variable of its own, or keep those resources in a separate state that is applied earlier.</source>
        <translation>Für eine dauerhafte Lösung übergeben Sie die Anzahl als eigene Variable, oder halten Sie diese Ressourcen in einem eigenen State, der vorher angewendet wird.</translation>
    </message>
</context>
<context>
    <name>legacy-join-needs-list</name>
    <message>
        <source>`join` is given strings instead of one list</source>
        <translation>`join` erhält Strings statt einer Liste</translation>
    </message>
    <message>
        <source>`join` takes a separator and a list. It does not gather separate arguments, and a reference without `.*.` is one string.</source>
        <translation>`join` erwartet ein Trennzeichen und eine Liste. Einzelne Argumente fasst es nicht zusammen, und eine Referenz ohne `.*.` ist ein einzelner String.</translation>
    </message>
    <message>
        <source>Wrap the strings in `list(...)`; from 0.12, in `[...]`.</source>
        <translation>Fassen Sie die Strings in `list(...)` zusammen; ab 0.12 in `[...]`.</translation>
    </message>
    <message>
        <source>Do not move the references into a variable&apos;s default as quoted names. Those are plain text: the result would never change, and the dependencies would be lost.</source>
        <translation>Verschieben Sie die Referenzen nicht als Namen in Anführungszeichen in den Default einer Variablen. Das wäre reiner Text: Das Ergebnis würde sich nie ändern, und die Abhängigkeiten gingen verloren.</translation>
    </message>
</context>
<context>
    <name>legacy-module-argument-missing</name>
    <message>
        <source>The call of module {{module}} leaves out required arguments</source>
        <translation>Im Aufruf des Moduls {{module}} fehlen Pflichtargumente</translation>
    </message>
    <message>
        <source>The module declares {{all_name}} without a default. A module does not inherit its caller&apos;s variables, nor values from `.tfvars` files.</source>
        <translation>Das Modul deklariert {{all_name}} ohne Default. Ein Modul erbt weder die Variablen seines Aufrufers noch Werte aus `.tfvars`-Dateien.</translation>
    </message>
    <message>
        <source>Set {{all_name}} in the `module &quot;{{module}}&quot;` block.</source>
        <translation>Setzen Sie {{all_name}} im Block `module &quot;{{module}}&quot;`.</translation>
    </message>
    <message>
        <source>If the call used to work, the module has changed: pin its `version` or `?ref=`, and compare its variables with the call.</source>
        <translation>Hat der Aufruf früher funktioniert, hat sich das Modul geändert: Pinnen Sie `version` oder `?ref=`, und vergleichen Sie seine Variablen mit dem Aufruf.</translation>
    </message>
</context>
<context>
    <name>legacy-module-version-variable</name>
    <message>
        <source>Module {{module}} has a variable with the reserved name `version`</source>
        <translation>Das Modul {{module}} hat eine Variable mit dem reservierten Namen `version`</translation>
    </message>
    <message>
        <source>From 0.11, `version` in a `module` block selects a registry release and is not passed in, so a variable of that name never gets a value.</source>
        <translation>Ab 0.11 wählt `version` in einem `module`-Block ein Release aus der Registry und wird nicht übergeben; eine Variable dieses Namens erhält daher nie einen Wert.</translation>
    </message>
    <message>
        <source>Rename the variable in the module, for example to `release_version`, along with each `var.version` and the argument in the call. Adding `version =` to the call does not help.</source>
        <translation>Benennen Sie die Variable im Modul um, etwa in `release_version`, samt jedem `var.version` und dem Argument im Aufruf. `version =` im Aufruf zu ergänzen hilft nicht.</translation>
    </message>
    <message>
        <source>If the module is not yours, move its `source` to a revision made for 0.11, then run `terraform init -upgrade`.</source>
        <translation>Gehört das Modul nicht Ihnen, stellen Sie `source` auf eine Revision für 0.11 um und führen Sie dann `terraform init -upgrade` aus.</translation>
    </message>
</context>
<context>
    <name>legacy-output-needs-splat</name>
    <message>
        <source>Outputs read counted resources as if there were one instance</source>
        <translation>Outputs lesen Ressourcen mit count, als gäbe es nur eine Instanz</translation>
    </message>
    <message>
        <source>`count` is set on {{all_target}}. The plain reference works while there is an instance, so this warning stops nothing; with a count of 0 it becomes an error.</source>
        <translation>`count` ist bei {{all_target}} gesetzt. Die einfache Referenz funktioniert, solange es eine Instanz gibt, daher hält diese Warnung nichts auf; bei einer Anzahl von 0 wird daraus ein Fehler.</translation>
    </message>
    <message>
        <source>Keep each output a single value that survives a count of 0.</source>
        <translation>Belassen Sie jeden Output bei einem einzelnen Wert, der auch eine Anzahl von 0 übersteht.</translation>
    </message>
    <message>
        <source>Use the bare `.*.` form only if the callers want a list: it changes the output&apos;s type.</source>
        <translation>Verwenden Sie die bloße `.*.`-Form nur, wenn die Aufrufer eine Liste wollen: Sie ändert den Typ des Outputs.</translation>
    </message>
</context>
<context>
    <name>legacy-should-be-list</name>
    <message>
        <source>`{{name}}` is not seen as a list</source>
        <translation>`{{name}}` wird nicht als Liste erkannt</translation>
    </message>
    <message>
        <source>Either the value is one string, or it is a list that is unknown at plan time, which Terraform 0.11 and older check as if it were a string.</source>
        <translation>Entweder ist der Wert ein einzelner String, oder er ist eine beim Planen unbekannte Liste, die Terraform 0.11 und älter wie einen String prüfen.</translation>
    </message>
    <message>
        <source>If the value has no brackets, add them. In these versions a list inside brackets is flattened.</source>
        <translation>Hat der Wert keine eckigen Klammern, ergänzen Sie sie. In diesen Versionen wird eine Liste in Klammern flach aufgelöst.</translation>
    </message>
    <message>
        <source>If they are already there, more will not help. Make the value known: build it from variables, or apply the resources it comes from first with `-target`.</source>
        <translation>Sind sie schon da, helfen weitere nicht. Machen Sie den Wert bekannt: Bilden Sie ihn aus Variablen, oder wenden Sie die Ressourcen, aus denen er stammt, zuerst mit `-target` an.</translation>
    </message>
</context>
<context>
    <name>legacy-triggers-not-strings</name>
    <message>
        <source>`triggers` is given a list or map where it takes strings</source>
        <translation>`triggers` erhält eine Liste oder Map, wo Strings erwartet werden</translation>
    </message>
    <message>
        <source>`triggers` is a map of strings, compared between runs to decide on replacement.{{#name}} The value of {{all_name}} is not a string.{{/name}}</source>
        <translation>`triggers` ist eine Map von Strings, deren Vergleich zwischen Läufen über das Ersetzen entscheidet.{{#name}} Der Wert von {{all_name}} ist kein String.{{/name}}</translation>
    </message>
    <message>
        <source>Turn each such value into one string.</source>
        <translation>Machen Sie aus jedem solchen Wert einen einzelnen String.</translation>
    </message>
    <message>
        <source>Do not add brackets, which leaves it a list, and do not delete the trigger: the provisioners would no longer run when the value changes.</source>
        <translation>Ergänzen Sie keine Klammern, denn so bleibt es eine Liste, und löschen Sie den Trigger nicht: Die Provisioner liefen sonst nicht mehr, wenn sich der Wert ändert.</translation>
    </message>
</context>
<context>
    <name>legacy-untyped-variable</name>
    <message>
        <source>Variables that count as strings are given a {{got}}</source>
        <translation>Variablen, die als Strings gelten, erhalten den Typ {{got}}</translation>
    </message>
    <message>
        <source>Up to 0.11, a variable with neither a `type` nor a {{got}} as its default is a string. That affects {{all_name}}{{#module}}, in {{all_module}}{{/module}}.</source>
        <translation>Bis 0.11 ist eine Variable, die weder `type` noch einen Default vom Typ {{got}} hat, ein String. Das betrifft {{all_name}}{{#module}} in {{all_module}}{{/module}}.</translation>
    </message>
    <message>
        <source>Declare the type in the module that receives the value.</source>
        <translation>Deklarieren Sie den Typ in dem Modul, das den Wert erhält.</translation>
    </message>
    <message>
        <source>For a downloaded module, make the change at its source or in a fork, then run `terraform get -update`; edits under `.terraform` are lost.</source>
        <translation>Ändern Sie ein heruntergeladenes Modul an seiner Quelle oder in einem Fork und führen Sie dann `terraform get -update` aus; Änderungen unter `.terraform` gehen verloren.</translation>
    </message>
    <message>
        <source>If the module really wants one string, because it calls `split()` on it, pass `join(&quot;,&quot;, ...)` instead.</source>
        <translation>Will das Modul wirklich einen einzelnen String, weil es `split()` darauf anwendet, übergeben Sie stattdessen `join(&quot;,&quot;, ...)`.</translation>
    </message>
</context>
<context>
    <name>local-exec-command-missing</name>
    <message>
        <source>local-exec cannot find {{#program}}{{program}}{{/program}}{{^program}}its command{{/program}}</source>
        <translation>local-exec findet {{#program}}{{program}}{{/program}}{{^program}}seinen Befehl{{/program}} nicht</translation>
    </message>
    <message>
        <source>The command runs on the machine that runs {{product}}, through `/bin/sh` or Windows&apos; `cmd`, without your shell&apos;s profile. CI images and remote workers have few tools.</source>
        <translation>Der Befehl läuft auf der Maschine, auf der {{product}} läuft, über `/bin/sh` oder unter Windows `cmd`, ohne das Profil Ihrer Shell. CI-Images und Remote-Worker haben nur wenige Werkzeuge.</translation>
    </message>
    <message>
        <source>Install the program there, or give its full path. Refer to your own scripts through `${path.module}`.</source>
        <translation>Installieren Sie das Programm dort, oder geben Sie seinen vollen Pfad an. Verweisen Sie auf eigene Skripte über `${path.module}`.</translation>
    </message>
    <message>
        <source>For bash or PowerShell syntax, set `interpreter`, for example `[&quot;bash&quot;, &quot;-c&quot;]`. A script with CRLF line ends fails in this way too.</source>
        <translation>Setzen Sie für Bash- oder PowerShell-Syntax `interpreter`, etwa `[&quot;bash&quot;, &quot;-c&quot;]`. Auch ein Skript mit CRLF-Zeilenenden schlägt so fehl.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows why a Terraform or OpenTofu run failed.</source>
        <translation>Zeigt, warum ein Terraform- oder OpenTofu-Lauf fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>A log, an archive, a module folder, or - for standard input.</source>
        <translation>Ein Log, ein Archiv, ein Modulordner oder - für die Standardeingabe.</translation>
    </message>
</context>
<context>
    <name>module-git-failed</name>
    <message>
        <source>git failed while fetching a module</source>
        <translation>git ist beim Holen eines Moduls fehlgeschlagen</translation>
    </message>
    <message>
        <source>The failure is git&apos;s own{{#complaint}} (`{{complaint}}`){{/complaint}}, in a clone under `.terraform/modules`. The module&apos;s code has not been read yet.</source>
        <translation>Der Fehler kommt von git selbst{{#complaint}} (`{{complaint}}`){{/complaint}}, in einem Klon unter `.terraform/modules`. Der Code des Moduls wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>A half-finished earlier clone, two runs sharing the folder, or an old git are the usual reasons.</source>
        <translation>Übliche Gründe sind ein halb fertiger früherer Klon, zwei Läufe im selben Ordner oder ein altes git.</translation>
    </message>
    <message>
        <source>Clear the downloaded modules and fetch again.</source>
        <translation>Löschen Sie die heruntergeladenen Module und holen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Discards any edits made inside the downloaded copies.</source>
        <translation>Verwirft alle Änderungen in den heruntergeladenen Kopien.</translation>
    </message>
    <message>
        <source>If it stays, update git, and clone the same URL by hand to see its whole output.</source>
        <translation>Bleibt der Fehler, aktualisieren Sie git und klonen Sie dieselbe URL von Hand, um die ganze Ausgabe zu sehen.</translation>
    </message>
</context>
<context>
    <name>module-not-installed</name>
    <message>
        <source>Modules are missing or out of date in this folder</source>
        <translation>In diesem Ordner fehlen Module, oder sie sind veraltet</translation>
    </message>
    <message>
        <source>Each module call{{#name}}, here {{all_name}},{{/name}} must be recorded in `.terraform/modules`, even a local one. Adding or renaming a call, or changing its `source` or `version`, needs a new `init`.</source>
        <translation>Jeder Modulaufruf{{#name}}, hier {{all_name}},{{/name}} muss in `.terraform/modules` verzeichnet sein, auch ein lokaler. Wird ein Aufruf ergänzt oder umbenannt oder ändert sich seine `source` oder `version`, ist ein neues `init` nötig.</translation>
    </message>
    <message>
        <source>Install them. For `validate` alone, `-backend=false` spares the credentials.</source>
        <translation>Installieren Sie sie. Geht es nur um `validate`, erspart `-backend=false` die Zugangsdaten.</translation>
    </message>
    <message>
        <source>In CI, do so in the same job and folder as the failing command.</source>
        <translation>In der CI muss das im selben Job und Ordner geschehen wie der fehlschlagende Befehl.</translation>
    </message>
</context>
<context>
    <name>module-symlink-as-text</name>
    <message>
        <source>A symbolic link was checked out as a text file</source>
        <translation>Ein symbolischer Link wurde als Textdatei ausgecheckt</translation>
    </message>
    <message>
        <source>{{#path}}`{{path}}`{{/path}}{{^path}}The file{{/path}} begins with a dot, as a relative path does and no configuration can.</source>
        <translation>{{#path}}`{{path}}`{{/path}}{{^path}}Die Datei{{/path}} beginnt mit einem Punkt, wie ein relativer Pfad, aber keine Konfiguration.</translation>
    </message>
    <message>
        <source>It is a symbolic link in the repository. Where links are off, as by default on Windows, git writes the link&apos;s target as the file&apos;s text. The real file is fine.</source>
        <translation>Im Repository ist es ein symbolischer Link. Wo Links abgeschaltet sind, wie standardmäßig unter Windows, schreibt git das Ziel des Links als Text in die Datei. Die eigentliche Datei ist in Ordnung.</translation>
    </message>
    <message>
        <source>Turn links on. Windows also needs Developer Mode or an elevated shell.</source>
        <translation>Schalten Sie Links ein. Windows braucht dazu den Entwicklermodus oder eine Shell mit Administratorrechten.</translation>
    </message>
    <message>
        <source>Delete `.terraform/modules`, or clone your own repository afresh, and run `{{tool}} init`. Running under WSL works too.</source>
        <translation>Löschen Sie `.terraform/modules` oder klonen Sie Ihr eigenes Repository neu, und führen Sie `{{tool}} init` aus. Unter WSL funktioniert es ebenfalls.</translation>
    </message>
</context>
<context>
    <name>pem-content-expected</name>
    <message>
        <source>{{#name}}`{{name}}`{{/name}}{{^name}}A key or certificate{{/name}} does not hold PEM text</source>
        <translation>{{#name}}`{{name}}`{{/name}}{{^name}}Ein Schlüssel oder Zertifikat{{/name}} enthält keinen PEM-Text</translation>
    </message>
    <message>
        <source>The argument takes the content itself, from `-----BEGIN` to the `-----END` line.</source>
        <translation>Das Argument erwartet den Inhalt selbst, von `-----BEGIN` bis zur `-----END`-Zeile.</translation>
    </message>
    <message>
        <source>It was probably given a file&apos;s path, an empty default or Base64. When several resources fail alike, they share that input.</source>
        <translation>Wahrscheinlich hat es einen Dateipfad, einen leeren Default oder Base64 erhalten. Schlagen mehrere Ressourcen gleich fehl, teilen sie diese Eingabe.</translation>
    </message>
    <message>
        <source>Where the value enters the configuration, pass the file&apos;s content instead of its path.</source>
        <translation>Übergeben Sie dort, wo der Wert in die Konfiguration kommt, den Inhalt der Datei statt ihres Pfads.</translation>
    </message>
    <message>
        <source>If it is content already, check that it is not empty and has real line breaks; decode Base64 with `base64decode()`.</source>
        <translation>Ist es schon der Inhalt, prüfen Sie, dass er nicht leer ist und echte Zeilenumbrüche hat; Base64 dekodieren Sie mit `base64decode()`.</translation>
    </message>
</context>
<context>
    <name>plugin-lost</name>
    <message>
        <source>{{#provider}}{{^several_provider}}The {{provider}}{{/several_provider}}{{#several_provider}}A{{/several_provider}}{{/provider}}{{^provider}}A{{/provider}} provider&apos;s process died during the run</source>
        <translation>Der Prozess {{#provider}}{{^several_provider}}des {{provider}}-{{/several_provider}}{{#several_provider}}eines {{/several_provider}}{{/provider}}{{^provider}}eines {{/provider}}Providers ist während des Laufs abgebrochen</translation>
    </message>
    <message>
        <source>A provider is one process that serves all its resources. When it ends, every call in flight fails in this same way, so most of the resources named are bystanders. The reason is not in these errors.</source>
        <translation>Ein Provider ist ein einziger Prozess für alle seine Ressourcen. Endet er, schlägt jeder laufende Aufruf auf dieselbe Weise fehl; die meisten genannten Ressourcen sind also unbeteiligt. Der Grund steht nicht in diesen Fehlern.</translation>
    </message>
    <message>
        <source>It panicked, which a plain retry would only repeat, or the system killed it, usually for lack of memory.</source>
        <translation>Entweder gab es eine Panic, die ein bloßer neuer Versuch nur wiederholen würde, oder das System hat ihn beendet, meist aus Speichermangel.</translation>
    </message>
    <message>
        <source>Repeat the failing command with a debug log, and look in it for `panic:` or `signal: killed`. The log can hold secrets.</source>
        <translation>Wiederholen Sie den Befehl mit einem Debug-Log und suchen Sie darin nach `panic:` oder `signal: killed`. Das Log kann Secrets enthalten.</translation>
    </message>
    <message>
        <source>For a panic, upgrade the provider or pin the last release that worked. For a kill, give the machine or container more memory, or lower `-parallelism`.</source>
        <translation>Bei einer Panic aktualisieren Sie den Provider oder pinnen das letzte funktionierende Release. Wurde er beendet, geben Sie der Maschine oder dem Container mehr Speicher oder senken Sie `-parallelism`.</translation>
    </message>
    <message>
        <source>Objects that were being created may exist without being in the state: check before you apply again.</source>
        <translation>Objekte, die gerade erstellt wurden, können existieren, ohne im State zu stehen: Prüfen Sie das vor dem nächsten Apply.</translation>
    </message>
</context>
<context>
    <name>provider-block-version</name>
    <message>
        <source>A provider&apos;s `version` is set in its `provider` block</source>
        <translation>Die `version` eines Providers steht in seinem `provider`-Block</translation>
    </message>
    <message>
        <source>The constraint still applies, but belongs in `required_providers`, next to the provider&apos;s source.</source>
        <translation>Die Versionsvorgabe gilt weiterhin, gehört aber in `required_providers`, neben die Quelle des Providers.</translation>
    </message>
    <message>
        <source>Move it there unchanged.</source>
        <translation>Verschieben Sie sie unverändert dorthin.</translation>
    </message>
    <message>
        <source>Delete `version` from the `provider` block, and the block too if it is then empty.</source>
        <translation>Löschen Sie `version` aus dem `provider`-Block, und den Block ebenfalls, wenn er dann leer ist.</translation>
    </message>
</context>
<context>
    <name>providers-not-installed</name>
    <message>
        <source>The providers have not been installed in this folder</source>
        <translation>Die Provider sind in diesem Ordner nicht installiert</translation>
    </message>
    <message>
        <source>Only `init` selects and installs providers, into this folder&apos;s `.terraform` and for this platform. It has not run here, or the configuration has needed something new since.</source>
        <translation>Nur `init` wählt und installiert Provider, in `.terraform` dieses Ordners und für diese Plattform. Es lief hier noch nicht, oder die Konfiguration braucht seither etwas Neues.</translation>
    </message>
    <message>
        <source>Initialise. Add `-upgrade` if a version constraint has changed.</source>
        <translation>Initialisieren Sie. Ergänzen Sie `-upgrade`, wenn sich eine Versionsvorgabe geändert hat.</translation>
    </message>
    <message>
        <source>In CI, run it in the same job and folder as the failing command: `.terraform` does not follow to the next job.</source>
        <translation>Führen Sie es in der CI im selben Job und Ordner aus wie den fehlschlagenden Befehl: `.terraform` wandert nicht in den nächsten Job mit.</translation>
    </message>
    <message>
        <source>{{#since_0_14}}Commit `.terraform.lock.hcl` if it changes.{{/since_0_14}}</source>
        <translation>{{#since_0_14}}Committen Sie `.terraform.lock.hcl`, wenn sie sich ändert.{{/since_0_14}}</translation>
    </message>
</context>
<context>
    <name>reply-not-json</name>
    <message>
        <source>The API&apos;s reply was not JSON</source>
        <translation>Die Antwort der API war kein JSON</translation>
    </message>
    <message>
        <source>The provider could not decode what it received{{#first}}: the text began with `{{first}}`{{/first}}. The message gives neither the body nor what the API did with the request.</source>
        <translation>Der Provider konnte nicht dekodieren, was er erhielt{{#first}}: Der Text begann mit `{{first}}`{{/first}}. Die Meldung nennt weder den Body noch, was die API mit der Anfrage getan hat.</translation>
    </message>
    <message>
        <source>{{#unavailable}}A reply that starts with S is probably the plain text &quot;Service Unavailable&quot;, sent by a gateway during a short outage.{{/unavailable}}{{^unavailable}}A gateway or proxy probably answered with plain text or nothing. If the resource takes a JSON string as an argument, that string may be at fault instead.{{/unavailable}}</source>
        <translation>{{#unavailable}}Eine Antwort, die mit S beginnt, ist wahrscheinlich der reine Text „Service Unavailable“, den ein Gateway bei einem kurzen Ausfall sendet.{{/unavailable}}{{^unavailable}}Wahrscheinlich hat ein Gateway oder Proxy mit reinem Text oder gar nichts geantwortet. Nimmt die Ressource einen JSON-String als Argument, kann auch dieser schuld sein.{{/unavailable}}</translation>
    </message>
    <message>
        <source>{{#deleting}}See in the service&apos;s console whether the objects still exist: the deletion may have gone through. Then run the same command again; no edit to the configuration helps.{{/deleting}}{{^deleting}}Run `{{tool}} plan` to see what was done, then run again.{{/deleting}}</source>
        <translation>{{#deleting}}Sehen Sie in der Konsole des Dienstes nach, ob die Objekte noch existieren: Das Löschen kann gelungen sein. Führen Sie dann denselben Befehl erneut aus; eine Änderung der Konfiguration hilft nicht.{{/deleting}}{{^deleting}}Sehen Sie mit `{{tool}} plan` nach, was erledigt wurde, und starten Sie dann erneut.{{/deleting}}</translation>
    </message>
    <message>
        <source>If it keeps failing, check the service&apos;s status page and any proxy, and read the reply itself: many providers log it at `TF_LOG=DEBUG`.</source>
        <translation>Schlägt es weiter fehl, prüfen Sie die Statusseite des Dienstes und etwaige Proxys, und lesen Sie die Antwort selbst: Viele Provider protokollieren sie mit `TF_LOG=DEBUG`.</translation>
    </message>
</context>
<context>
    <name>second-apply</name>
    <message>
        <source>One apply was not enough for {{address}}</source>
        <translation>Ein Apply hat für {{address}} nicht gereicht</translation>
    </message>
    <message>
        <source>An apply reported success, yet the next plan has new changes to {{#attribute}}{{all_attribute}}{{/attribute}}{{^attribute}}{{all_address}}{{/attribute}}, so this is not a perpetual diff. {{#replaced}}It takes out a stale value, which `{{replaced}}` had until that apply.{{/replaced}}</source>
        <translation>Ein Apply meldete Erfolg, doch der nächste Plan enthält neue Änderungen an {{#attribute}}{{all_attribute}}{{/attribute}}{{^attribute}}{{all_address}}{{/attribute}}; es ist also kein dauerhafter Diff. {{#replaced}}Er entfernt einen veralteten Wert, den `{{replaced}}` bis zu jenem Apply hatte.{{/replaced}}</translation>
    </message>
    <message>
        <source>Unless the configuration was edited in between, the first apply used stale values. Typically a data source was read before the resource that it depends on was changed or replaced, so what it fed was wrong until the second apply.</source>
        <translation>Sofern die Konfiguration nicht zwischendurch geändert wurde, hat das erste Apply veraltete Werte verwendet. Typischerweise wurde eine Data Source gelesen, bevor die Ressource, von der sie abhängt, geändert oder ersetzt wurde; was sie lieferte, war daher bis zum zweiten Apply falsch.</translation>
    </message>
    <message>
        <source>Trace the changed value back. Where it passes through a data source that only renders text, such as `template_file` or a policy document, use {{#since_0_12}}`templatefile()` or `jsonencode()`{{/since_0_12}}{{^since_0_12}}a direct interpolation{{/since_0_12}} instead.</source>
        <translation>Verfolgen Sie den geänderten Wert zurück. Läuft er durch eine Data Source, die nur Text erzeugt, etwa `template_file` oder ein Policy-Dokument, verwenden Sie stattdessen {{#since_0_12}}`templatefile()` oder `jsonencode()`{{/since_0_12}}{{^since_0_12}}eine direkte Interpolation{{/since_0_12}}.</translation>
    </message>
    <message>
        <source>Where a data source looks up something that this configuration manages, refer to the resource itself.</source>
        <translation>Wo eine Data Source etwas nachschlägt, das diese Konfiguration verwaltet, verweisen Sie auf die Ressource selbst.</translation>
    </message>
    <message>
        <source>{{^since_0_14}}Upgrade: from 0.14, data sources are read as part of the plan, and wait for the changes that they depend on.{{/since_0_14}}</source>
        <translation>{{^since_0_14}}Aktualisieren Sie: Ab 0.14 werden Data Sources als Teil des Plans gelesen und warten auf die Änderungen, von denen sie abhängen.{{/since_0_14}}</translation>
    </message>
    <message>
        <source>Until then, plan again after each apply. Status 2 means that changes are left.</source>
        <translation>Planen Sie bis dahin nach jedem Apply erneut. Status 2 bedeutet, dass Änderungen ausstehen.</translation>
    </message>
</context>
<context>
    <name>source-provider-version</name>
    <message>
        <source>The version of provider `{{name}}` is set in its `provider` block</source>
        <translation>Die Version des Providers `{{name}}` steht in seinem `provider`-Block</translation>
    </message>
    <message>
        <source>That is deprecated since 0.14. Constraints belong in `required_providers`.</source>
        <translation>Das ist seit 0.14 veraltet. Versionsvorgaben gehören in `required_providers`.</translation>
    </message>
    <message>
        <source>Move the constraint, and add the provider&apos;s `source` unless it is HashiCorp&apos;s.</source>
        <translation>Verschieben Sie die Vorgabe und ergänzen Sie `source`, sofern der Provider nicht von HashiCorp ist.</translation>
    </message>
</context>
<context>
    <name>source-undeclared-variable</name>
    <message>
        <source>`{{address}}` is not declared</source>
        <translation>`{{address}}` ist nicht deklariert</translation>
    </message>
    <message>
        <source>Each module needs its own `variable` block.{{#assigned}} {{assigned}} gives it a value, but that does not declare it.{{/assigned}}</source>
        <translation>Jedes Modul braucht seinen eigenen `variable`-Block.{{#assigned}} {{assigned}} gibt der Variablen einen Wert, deklariert sie damit aber nicht.{{/assigned}}</translation>
    </message>
    <message>
        <source>{{#suggestion}}If you meant `{{suggestion}}`, write that.{{/suggestion}}{{#choices}}These are equally near, so choose the one you meant: {{choices}}.{{/choices}}</source>
        <translation>{{#suggestion}}Falls Sie `{{suggestion}}` meinten, schreiben Sie das.{{/suggestion}}{{#choices}}Diese Namen sind gleich ähnlich; wählen Sie den gemeinten: {{choices}}.{{/choices}}</translation>
    </message>
    <message>
        <source>To add the variable, declare it in this folder.</source>
        <translation>Um die Variable hinzuzufügen, deklarieren Sie sie in diesem Ordner.</translation>
    </message>
</context>
<context>
    <name>state-lock-held</name>
    <message>
        <source>The state is locked by {{#holder}}{{holder}}{{/holder}}{{^holder}}another run{{/holder}}</source>
        <translation>Der State ist durch {{#holder}}{{holder}}{{/holder}}{{^holder}}einen anderen Lauf{{/holder}} gesperrt</translation>
    </message>
    <message>
        <source>{{#holder}}`{{holder}}`{{/holder}}{{^holder}}Another run{{/holder}} took the lock{{#path}} on `{{path}}`{{/path}}{{#taken}} at {{taken}} UTC{{/taken}}{{#age}}, {{age}} before this error{{/age}}. A lock never expires: it stays while its run works or waits at a prompt, and for good if that run was killed. The configuration is not at fault.</source>
        <translation>{{#holder}}`{{holder}}`{{/holder}}{{^holder}}Ein anderer Lauf{{/holder}} hat die Sperre{{#path}} auf `{{path}}`{{/path}}{{#taken}} am {{taken}} UTC{{/taken}} gesetzt{{#age}}, {{age}} vor diesem Fehler{{/age}}. Eine Sperre läuft nie ab: Sie bleibt, solange ihr Lauf arbeitet oder auf eine Eingabe wartet, und für immer, wenn er hart beendet wurde. An der Konfiguration liegt es nicht.</translation>
    </message>
    <message>
        <source>A lock much older than your longest apply was probably left by a cancelled job or a lost connection.</source>
        <translation>Eine Sperre, die viel älter ist als Ihr längstes Apply, stammt wahrscheinlich von einem abgebrochenen Job oder einer verlorenen Verbindung.</translation>
    </message>
    <message>
        <source>Check the holder first: look for a live `{{tool}}` process, an open prompt or a running pipeline{{#holder}} as `{{holder}}`{{/holder}}.</source>
        <translation>Prüfen Sie zuerst den Inhaber: Suchen Sie nach einem laufenden `{{tool}}`-Prozess, einer offenen Eingabeaufforderung oder einer laufenden Pipeline{{#holder}} von `{{holder}}`{{/holder}}.</translation>
    </message>
    <message>
        <source>Is the lock&apos;s holder still running?</source>
        <translation>Läuft der Inhaber der Sperre noch?</translation>
    </message>
    <message>
        <source>Wait for it. In CI, let one job at a time use each state.</source>
        <translation>Warten Sie auf ihn. Lassen Sie in der CI jeden State nur von einem Job zugleich verwenden.</translation>
    </message>
    <message>
        <source>Release the lock with `force-unlock` and its ID.</source>
        <translation>Heben Sie die Sperre mit `force-unlock` und ihrer ID auf.</translation>
    </message>
    <message>
        <source>If the holder is still running, two runs write the state and one&apos;s resources are lost from it.</source>
        <translation>Läuft der Inhaber noch, schreiben zwei Läufe den State, und die Ressourcen des einen gehen daraus verloren.</translation>
    </message>
    <message>
        <source>Read the next plan closely: objects that a killed apply made may be missing from the state.</source>
        <translation>Lesen Sie den nächsten Plan genau: Objekte, die ein hart beendetes Apply erstellt hat, können im State fehlen.</translation>
    </message>
</context>
<context>
    <name>template-variable-not-passed</name>
    <message>
        <source>A template uses `{{name}}`, which it is not given</source>
        <translation>Ein Template verwendet `{{name}}`, das ihm nicht übergeben wird</translation>
    </message>
    <message>
        <source>A template sees only the names in its `vars` map.{{#position}} The position {{position}} is in the template{{#template}} `{{template}}`{{/template}}, not in a `.tf` file.{{/position}}</source>
        <translation>Ein Template sieht nur die Namen in seiner `vars`-Map.{{#position}} Die Position {{position}} liegt im Template{{#template}} `{{template}}`{{/template}}, nicht in einer `.tf`-Datei.{{/position}}</translation>
    </message>
    <message>
        <source>Add `{{name}}` to `vars`{{#resource}} of `{{resource}}`{{/resource}}. In the template, names have no `var.` in front.</source>
        <translation>Ergänzen Sie `{{name}}` in `vars`{{#resource}} von `{{resource}}`{{/resource}}. Im Template stehen Namen ohne `var.` davor.</translation>
    </message>
    <message>
        <source>If it is already there, check the other entries: in old releases, one broken reference loses the whole map.</source>
        <translation>Steht es schon dort, prüfen Sie die anderen Einträge: In alten Releases geht durch eine defekte Referenz die ganze Map verloren.</translation>
    </message>
    <message>
        <source>If it is meant for a shell, write `$${` for `${` in the template.</source>
        <translation>Ist es für eine Shell gedacht, schreiben Sie im Template `$${` statt `${`.</translation>
    </message>
</context>
<context>
    <name>variable-undeclared</name>
    <message>
        <source>{{#name}}`var.{{name}}`{{/name}}{{^name}}A variable{{/name}} is not declared in this module</source>
        <translation>{{#name}}`var.{{name}}`{{/name}}{{^name}}Eine Variable{{/name}} ist in diesem Modul nicht deklariert</translation>
    </message>
    <message>
        <source>Each module needs its own `variable` block. A value in `.tfvars`, or a declaration in the calling module, does not create one.</source>
        <translation>Jedes Modul braucht seinen eigenen `variable`-Block. Ein Wert in `.tfvars` oder eine Deklaration im aufrufenden Modul ersetzt ihn nicht.</translation>
    </message>
    <message>
        <source>{{#suggestion}}If you meant `var.{{suggestion}}`, the nearest declared name, correct the reference.{{/suggestion}}</source>
        <translation>{{#suggestion}}Falls Sie `var.{{suggestion}}` meinten, den ähnlichsten deklarierten Namen, korrigieren Sie die Referenz.{{/suggestion}}</translation>
    </message>
    <message>
        <source>To add the variable, declare it in the same folder as the reference, in a file ending in `.tf`.</source>
        <translation>Um die Variable hinzuzufügen, deklarieren Sie sie im selben Ordner wie die Referenz, in einer Datei mit der Endung `.tf`.</translation>
    </message>
    <message>
        <source>In a child module, also pass its value in the `module` block.</source>
        <translation>Übergeben Sie bei einem Kindmodul den Wert außerdem im `module`-Block.</translation>
    </message>
</context>
<context>
    <name>variable-unset</name>
    <message>
        <source>{{#several_name}}Required variables have{{/several_name}}{{^several_name}}{{#name}}The variable `{{name}}`{{/name}}{{^name}}A required variable{{/name}} has{{/several_name}} no value</source>
        <translation>{{#several_name}}Pflichtvariablen haben{{/several_name}}{{^several_name}}{{#name}}Die Variable `{{name}}`{{/name}}{{^name}}Eine Pflichtvariable{{/name}} hat{{/several_name}} keinen Wert</translation>
    </message>
    <message>
        <source>{{#name}}Nothing sets {{all_name}}, and there is no default. {{/name}}Only `terraform.tfvars` and `*.auto.tfvars` in the working directory are loaded without being named, and a run without a terminal cannot ask.</source>
        <translation>{{#name}}Nichts setzt {{all_name}}, und es gibt keinen Default. {{/name}}Nur `terraform.tfvars` und `*.auto.tfvars` im Arbeitsverzeichnis werden ohne Angabe geladen, und ein Lauf ohne Terminal kann nicht nachfragen.</translation>
    </message>
    <message>
        <source>Pass the file that holds the value with `-var-file`, to `destroy` and `import` as well. In CI, check that it is not left out by `.gitignore`.</source>
        <translation>Übergeben Sie die Datei mit dem Wert per `-var-file`, auch bei `destroy` und `import`. Prüfen Sie in der CI, dass `.gitignore` sie nicht ausschließt.</translation>
    </message>
    <message>
        <source>Or set {{#name}}`TF_VAR_{{name}}`{{/name}}{{^name}}`TF_VAR_` followed by its name{{/name}} in the job&apos;s environment, in the same case as the variable. For remote runs, set it on the workspace.</source>
        <translation>Oder setzen Sie {{#name}}`TF_VAR_{{name}}`{{/name}}{{^name}}`TF_VAR_`, gefolgt vom Namen,{{/name}} in der Umgebung des Jobs, in derselben Groß- und Kleinschreibung wie die Variable. Für Remote-Läufe setzen Sie sie im Workspace.</translation>
    </message>
    <message>
        <source>If it is optional, give it a `default`.</source>
        <translation>Ist sie optional, geben Sie ihr einen `default`.</translation>
    </message>
</context>
</TS>
