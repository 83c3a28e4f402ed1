<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_US">
<context>
    <name>AdviceWriter</name>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>1 分未満</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalyzeCommand</name>
    <message>
        <source>Says why a Terraform or OpenTofu run failed, and what to do about it.</source>
        <translation>Terraform や OpenTofu の実行が失敗した原因と対処方法を示します。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>A log, an archive or folder of logs, a module folder, provider schemas, or - for standard input.</source>
        <translation>ログ、ログのアーカイブやフォルダー、モジュールフォルダー、プロバイダースキーマ、または標準入力を表す -。</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PATH...</translation>
    </message>
    <message>
        <source>--public and --no-redact contradict each other.</source>
        <translation>--public と --no-redact は同時に指定できません。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name.</source>
        <translation>%1 は入力の 1 つです。別の名前を指定してください。</translation>
    </message>
</context>
<context>
    <name>ArchiveReader</name>
    <message>
        <source>It holds too many files. Unpack it, and open the ones that matter.</source>
        <translation>ファイルが多すぎます。展開してから、必要なものだけを開いてください。</translation>
    </message>
    <message>
        <source>unexpected end</source>
        <translation>予期しない終端</translation>
    </message>
    <message>
        <source>It is cut short or damaged (%1).</source>
        <translation>途中で切れているか、破損しています (%1)。</translation>
    </message>
    <message>
        <source>It unpacks to far more than a log of its size would.</source>
        <translation>展開後のサイズが、ログとしては不自然なほど大きくなります。</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %3 件中 %2 件</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>リソース %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instance(s)</source>
        <translation>
            <numerusform>インスタンス %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>It never started; the inputs don&apos;t show what it waited for.</source>
        <translation>開始されませんでした。何を待っていたかは入力からはわかりません。</translation>
    </message>
    <message>
        <source>It waited for %1, which failed.</source>
        <translation>%1 を待っていましたが、それが失敗しました。</translation>
    </message>
    <message numerus="yes">
        <source>Through %n other(s), it waited for %1, which failed.</source>
        <translation>
            <numerusform>ほかの %n 個を介して %1 を待っていましたが、それが失敗しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This log shows no dependencies. Add its trace, plan JSON or module folder.</source>
        <translation>このログには依存関係がありません。トレース、プラン JSON、またはモジュールフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>From the graph in the trace.</source>
        <translation>トレース内のグラフに基づきます。</translation>
    </message>
    <message>
        <source>The trace has no whole graph, so this is pieced together and may lack edges.</source>
        <translation>トレースに完全なグラフがないため、断片から組み立てています。辺が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>From the module folder.</source>
        <translation>モジュールフォルダーに基づきます。</translation>
    </message>
    <message>
        <source>From plan JSON, which hides dependencies through local values.</source>
        <translation>プラン JSON に基づきます。ローカル値を介した依存関係は現れません。</translation>
    </message>
    <message>
        <source>The links are inferred from the order in the error. Add the module folder or a trace to be sure.</source>
        <translation>辺はエラー内の順序から推定しています。確認するには、モジュールフォルダーかトレースを追加してください。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Has an error</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>No work logged</source>
        <translation>処理の記録なし</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>管理から除外</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>init</translation>
    </message>
    <message>
        <source>Wait for lock</source>
        <translation>ロック待ち</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>validate</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>refresh</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Wait for approval</source>
        <translation>承認待ち</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>apply</translation>
    </message>
    <message>
        <source>Wait to retry</source>
        <translation>再試行待ち</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (旧)</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>Remove one link of the loop, such as the one by which %1 needs %2.</source>
        <translation>循環のどこか 1 か所を切ってください。たとえば %1 から %2 への依存です。</translation>
    </message>
    <message>
        <source>Remove one link of the loop, such as the reference from %1 to %2 in %3, line %4.</source>
        <translation>循環のどこか 1 か所を切ってください。たとえば %3 の %4 行目にある %1 から %2 への参照です。</translation>
    </message>
    <message>
        <source>Further loops run through these nodes.</source>
        <translation>これらのノードを通る循環はほかにもあります。</translation>
    </message>
    <message>
        <source>It is too large, and was cut short.</source>
        <translation>大きすぎるため、一部を省略しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) left out.</source>
        <translation>
            <numerusform>ノード %n 個を省略しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>started %1</source>
        <translation>開始 %1</translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation>クリティカルパス上</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s). The log has no clock times, so the bars show only durations, in the order of starting.</source>
        <translation>
            <numerusform>操作 %n 件。ログに時刻がないため、バーは所要時間だけを開始順に示します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) in %1.</source>
        <translation>
            <numerusform>操作 %n 件、所要時間 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Critical path, inferred from the order: %1 in %n step(s).</source>
        <translation>
            <numerusform>クリティカルパス (順序から推定): %n ステップで %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Critical path: %1 in %n step(s).</source>
        <translation>
            <numerusform>クリティカルパス: %n ステップで %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Between them it waited %1.</source>
        <translation>その間の待ち時間は %1 です。</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>The rule folder %1 does not exist.</source>
        <translation>ルールフォルダー %1 は存在しません。</translation>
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
            <numerusform>変更なし %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>only white space or the order of keys differs</source>
        <translation>違いは空白またはキーの順序のみ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged line(s)</source>
        <translation>
            <numerusform>変更のない %Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Name a command.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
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
        <translation>使い方: faultline-cli COMMAND [オプション]
Terraform や OpenTofu の実行が失敗した原因と対処方法を示します。

  analyze PATH...  ログとモジュールフォルダーを診断します。- は標準入力です。
  fix PATH...      モジュールフォルダーの修正を表示または適用します。
  undo FOLDER      最後に適用した修正を元に戻します。
  graph PATH...    依存関係グラフを描画します。
  redact LOG       シークレットをマスクしてログをコピーします。
  rules [ID]       ルールの一覧や詳細を表示し、独自のルールを検査します。
  --version        バージョンを表示します。
  --help           このヘルプを表示します。コマンドの後ではそのオプションを表示します。

例: terraform apply 2&gt;&amp;1 | tee apply.log; faultline-cli analyze apply.log
終了ステータス: 0 はエラーなし、1 はエラーあり、2 は実行不可。</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Also load the *.toml rules in this folder. May be repeated.</source>
        <translation>このフォルダーの *.toml ルールも読み込みます。複数回指定できます。</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DIR</translation>
    </message>
    <message>
        <source>Check module folders against this version, such as 0.11 or 1.9.2. Without it, the version is inferred.</source>
        <translation>モジュールフォルダーをこのバージョン (0.11、1.9.2 など) として検査します。省略すると推定します。</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>Colour the text. By default only on a terminal, unless NO_COLOR is set.</source>
        <translation>テキストに色を付けます。既定では、NO_COLOR が未設定で端末に出力する場合のみです。</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>標準出力ではなく、このファイルに書き込みます。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Do not mask secrets and user names.</source>
        <translation>シークレットとユーザー名をマスクしません。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: faultline-cli %1 </source>
        <translation>使い方: faultline-cli %1 </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no version. Write one like 0.11 or 1.9.2.</source>
        <translation>「%1」はバージョンではありません。0.11 や 1.9.2 のように指定してください。</translation>
    </message>
    <message>
        <source>Name a log or a module folder, or - for standard input.</source>
        <translation>ログ、モジュールフォルダー、または標準入力を表す - を指定してください。</translation>
    </message>
    <message>
        <source>%1 See &apos;faultline-cli %2 --help&apos;.</source>
        <translation>%1 「faultline-cli %2 --help」を参照してください。</translation>
    </message>
    <message>
        <source>The form of the output; %1 by default.</source>
        <translation>出力形式。既定は %1 です。</translation>
    </message>
    <message>
        <source>--%1 can&apos;t be &apos;%2&apos;; choose from %3.</source>
        <translation>--%1 に「%2」は指定できません。%3 から選んでください。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Also mask account ids, e-mail and IP addresses and host names.</source>
        <translation>アカウント ID、メールアドレス、IP アドレス、ホスト名もマスクします。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output can&apos;t be written: %1.</source>
        <translation>標準出力に書き込めません: %1。</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>No rule knows this message, so it is shown as the tool printed it.</source>
        <translation>このメッセージに該当するルールがないため、ツールが出力したまま表示します。</translation>
    </message>
</context>
<context>
    <name>DrawingWords</name>
    <message>
        <source>break here</source>
        <translation>ここで切る</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>No editor is known for %1. Name one in the settings.</source>
        <translation>%1 を開くエディターがわかりません。設定で指定してください。</translation>
    </message>
    <message>
        <source>The editor %1 can&apos;t be started. Check its command in the settings.</source>
        <translation>エディター %1 を起動できません。設定のコマンドを確認してください。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Dependency graph</source>
        <translation>依存関係グラフ</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) left out.</source>
        <translation>
            <numerusform>操作 %n 件を省略しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>FixCommand</name>
    <message>
        <source>Prints the safe fixes for a module folder as a patch, or applies them.</source>
        <translation>モジュールフォルダーの安全な修正をパッチとして出力するか、適用します。</translation>
    </message>
    <message>
        <source>Add the fixes that need a look.</source>
        <translation>確認が必要な修正も含めます。</translation>
    </message>
    <message>
        <source>Apply the fixes. &apos;faultline-cli undo&apos; takes them back.</source>
        <translation>修正を適用します。「faultline-cli undo」で元に戻せます。</translation>
    </message>
    <message>
        <source>Print the patch for the downloaded or outside module in this folder instead.</source>
        <translation>代わりに、このフォルダーにあるダウンロード済みまたは外部のモジュール用のパッチを出力します。</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DIR</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>One module folder, and any logs and provider schemas.</source>
        <translation>モジュールフォルダー 1 つと、任意のログやプロバイダースキーマ。</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PATH...</translation>
    </message>
    <message>
        <source>--write can&apos;t be used with --upstream or --output.</source>
        <translation>--write は --upstream や --output と同時に指定できません。</translation>
    </message>
    <message>
        <source>Name exactly one module folder.</source>
        <translation>モジュールフォルダーを 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>There are no fixes for %1.</source>
        <translation>%1 に対する修正はありません。</translation>
    </message>
    <message>
        <source>The patch seems to hold a secret. It is not masked, since it would then not apply.</source>
        <translation>パッチにシークレットが含まれているようです。適用できなくなるため、マスクしていません。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. Review this. %2</source>
        <translation>%1。確認してください。%2</translation>
    </message>
    <message>
        <source>Left out, since it needs an answer that the window can ask for: %1.</source>
        <translation>回答が必要なため除外しました (ウィンドウで回答できます): %1。</translation>
    </message>
    <message>
        <source>Left for another run, since the code is only deprecated: %1.</source>
        <translation>非推奨というだけなので、次回に回しました: %1。</translation>
    </message>
    <message>
        <source>Left out without --review: %1.</source>
        <translation>--review がないため除外しました: %1。</translation>
    </message>
    <message>
        <source>The module %1 is not edited here. For a patch to send to its authors, add --upstream %2</source>
        <translation>モジュール %1 はここでは編集しません。作者に送るパッチを作るには、次を追加してください: --upstream %2</translation>
    </message>
    <message>
        <source>No edits.</source>
        <translation>編集はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n edit(s). &apos;faultline-cli undo&apos; takes that back.</source>
        <translation>
            <numerusform>%n 件の編集を適用しました。「faultline-cli undo」で元に戻せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s). Nothing is changed without --write.</source>
        <translation>
            <numerusform>編集は %n 件です。--write を付けない限り何も変更しません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Write %1 as a block</source>
        <translation>%1 をブロックとして書く</translation>
    </message>
    <message>
        <source>If the provider refuses the block, write a list of objects with every attribute.</source>
        <translation>プロバイダーがブロックを受け付けない場合は、すべての属性を持つオブジェクトのリストにしてください。</translation>
    </message>
    <message>
        <source>Generate the %1 blocks with `dynamic`</source>
        <translation>%1 ブロックを `dynamic` で生成する</translation>
    </message>
    <message>
        <source>Only the attributes that the value is known to have are passed on.</source>
        <translation>値が持つとわかっている属性だけを渡します。</translation>
    </message>
    <message>
        <source>Assign %1 with `=`</source>
        <translation>%1 を `=` で代入する</translation>
    </message>
    <message>
        <source>Read all instances of %1 as a list</source>
        <translation>%1 のすべてのインスタンスをリストとして参照する</translation>
    </message>
    <message>
        <source>Read the only instance of %1, or null if there is none</source>
        <translation>%1 の唯一のインスタンスを参照する (なければ null)</translation>
    </message>
    <message>
        <source>Read the only instance of %1</source>
        <translation>%1 の唯一のインスタンスを参照する</translation>
    </message>
    <message>
        <source>This fails while the count is 0, and ignores any further instances.</source>
        <translation>count が 0 のときは失敗し、2 つ目以降のインスタンスは無視されます。</translation>
    </message>
    <message>
        <source>Count the instances of %1 with `length`</source>
        <translation>%1 のインスタンスを `length` で数える</translation>
    </message>
    <message>
        <source>Read the instance of %1 that has the same key</source>
        <translation>%1 の同じキーのインスタンスを参照する</translation>
    </message>
    <message>
        <source>The two blocks are repeated by different expressions.</source>
        <translation>2 つのブロックは異なる式で繰り返されています。</translation>
    </message>
    <message>
        <source>Index, from 0</source>
        <translation>インデックス (0 から)</translation>
    </message>
    <message>
        <source>Key, in double quotes</source>
        <translation>キー (二重引用符で囲む)</translation>
    </message>
    <message>
        <source>Read one instance of %1</source>
        <translation>%1 のインスタンスを 1 つ参照する</translation>
    </message>
    <message>
        <source>Remove the index after %1</source>
        <translation>%1 の後のインデックスを削除する</translation>
    </message>
    <message>
        <source>If several instances were meant, the block needs `count` or `for_each` instead.</source>
        <translation>複数のインスタンスが必要なら、代わりにブロックに `count` か `for_each` を指定してください。</translation>
    </message>
    <message>
        <source>Whatever uses the output gets a list.</source>
        <translation>この出力を使う側はリストを受け取ります。</translation>
    </message>
    <message>
        <source>Read the first instance of %1, or &quot;&quot; if there is none</source>
        <translation>%1 の最初のインスタンスを参照する (なければ &quot;&quot;)</translation>
    </message>
    <message>
        <source>Any other instances are left out.</source>
        <translation>ほかのインスタンスは対象外になります。</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>Set %1 in %2</source>
        <translation>%2 に %1 を設定する</translation>
    </message>
    <message>
        <source>Calls and value files outside this folder must use the new name too.</source>
        <translation>このフォルダーの外にある呼び出しや値ファイルも、新しい名前に変える必要があります。</translation>
    </message>
    <message>
        <source>Rename the variable %1 to %2</source>
        <translation>変数 %1 の名前を %2 に変更する</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Give the variable %1 a name of your own</source>
        <translation>変数 %1 に任意の名前を付ける</translation>
    </message>
    <message>
        <source>Declare the variable as a %1</source>
        <translation>変数を %1 として宣言する</translation>
    </message>
    <message>
        <source>Mark the output as sensitive</source>
        <translation>出力を sensitive にする</translation>
    </message>
    <message>
        <source>The plan hides its value. The state and `output -json` still hold it.</source>
        <translation>プランでは値が隠されます。ステートと `output -json` には引き続き含まれます。</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>%1 に接続する</translation>
    </message>
    <message>
        <source>The machine must have this address, and Terraform must be able to reach it.</source>
        <translation>マシンがこのアドレスを持ち、Terraform から到達できる必要があります。</translation>
    </message>
    <message>
        <source>Name the host for %1</source>
        <translation>%1 のホストを指定する</translation>
    </message>
    <message>
        <source>Which did you mean?</source>
        <translation>どれのことですか?</translation>
    </message>
    <message>
        <source>Correct %1</source>
        <translation>%1 を訂正する</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1 を %2 に変更する</translation>
    </message>
    <message>
        <source>It is the nearest name, but another may have been meant.</source>
        <translation>最も近い名前ですが、別の名前を意図していた可能性もあります。</translation>
    </message>
    <message>
        <source>Declare the variable %1</source>
        <translation>変数 %1 を宣言する</translation>
    </message>
    <message>
        <source>It has no value yet, so Terraform will ask for one.</source>
        <translation>まだ値がないため、Terraform が入力を求めます。</translation>
    </message>
    <message>
        <source>Each call of this module must then set it.</source>
        <translation>このモジュールのすべての呼び出しで設定が必要になります。</translation>
    </message>
    <message>
        <source>Rename the second %1 on line %2</source>
        <translation>%2 行目にある 2 つ目の %1 の名前を変更する</translation>
    </message>
    <message>
        <source>References keep pointing to the first. An object in the state under the old name stays with the first.</source>
        <translation>参照は引き続き 1 つ目を指します。ステート内の旧名のオブジェクトも 1 つ目のものになります。</translation>
    </message>
    <message>
        <source>Use the value of %1</source>
        <translation>%1 の値を使う</translation>
    </message>
    <message>
        <source>The value changes, so the plan may update or replace what uses it.</source>
        <translation>値が変わるため、それを使うリソースがプランで更新または置換される可能性があります。</translation>
    </message>
    <message>
        <source>Both addresses must stand for the same object. Check that the next plan destroys nothing.</source>
        <translation>2 つのアドレスは同じオブジェクトを指している必要があります。次のプランで何も削除されないことを確認してください。</translation>
    </message>
    <message>
        <source>Record that %1 is now %2</source>
        <translation>%1 が %2 になったことを記録する</translation>
    </message>
    <message>
        <source>Its new address</source>
        <translation>新しいアドレス</translation>
    </message>
    <message>
        <source>Its old address</source>
        <translation>以前のアドレス</translation>
    </message>
    <message>
        <source>Record that %1 has only moved</source>
        <translation>%1 は移動しただけだと記録する</translation>
    </message>
    <message>
        <source>Terraform will then change and destroy the existing object as its own. Make sure that no other configuration manages it, and read the plan.</source>
        <translation>以後、Terraform は既存のオブジェクトを自身の管理対象として変更、削除します。ほかの構成が管理していないことを確かめ、プランをよく読んでください。</translation>
    </message>
    <message>
        <source>Import %1 as %2</source>
        <translation>%1 を %2 としてインポートする</translation>
    </message>
    <message>
        <source>ID of the existing object</source>
        <translation>既存オブジェクトの ID</translation>
    </message>
    <message>
        <source>Import an object of your choice as %1</source>
        <translation>任意のオブジェクトを %1 としてインポートする</translation>
    </message>
    <message>
        <source>Add the missing comma</source>
        <translation>抜けているカンマを追加する</translation>
    </message>
    <message>
        <source>An operator may be missing instead.</source>
        <translation>抜けているのは演算子かもしれません。</translation>
    </message>
    <message>
        <source>An object can&apos;t hold a block. What holds it may have to be a block instead.</source>
        <translation>オブジェクトの中にブロックは書けません。外側をブロックにすべき可能性もあります。</translation>
    </message>
    <message>
        <source>Write `=` in place of the colon</source>
        <translation>コロンの代わりに `=` を書く</translation>
    </message>
    <message>
        <source>Use straight double quotes</source>
        <translation>半角の二重引用符を使う</translation>
    </message>
    <message>
        <source>In double quotes, a backslash starts an escape.</source>
        <translation>二重引用符の中では、バックスラッシュはエスケープの開始になります。</translation>
    </message>
    <message>
        <source>Double the backslash</source>
        <translation>バックスラッシュを 2 つにする</translation>
    </message>
    <message>
        <source>Any `\n`, `\r` or `\t` in the string stays an escape.</source>
        <translation>文字列内の `\n`、`\r`、`\t` はエスケープのままです。</translation>
    </message>
    <message>
        <source>Remove the backslashes before the quotes inside `${...}`</source>
        <translation>`${...}` 内の引用符の前にあるバックスラッシュを削除する</translation>
    </message>
    <message>
        <source>Escape %1, so that it is passed on as it is</source>
        <translation>%1 をエスケープして、そのまま渡す</translation>
    </message>
    <message>
        <source>If a Terraform value was meant, the text will lack it.</source>
        <translation>Terraform の値を意図していた場合、その値はテキストに入らなくなります。</translation>
    </message>
    <message>
        <source>Remove the quotes around the name</source>
        <translation>名前を囲む引用符を削除する</translation>
    </message>
    <message>
        <source>Only a map can have such keys.</source>
        <translation>このようなキーを使えるのはマップだけです。</translation>
    </message>
    <message>
        <source>Open the block on the line of its header</source>
        <translation>ブロックをヘッダーと同じ行で開く</translation>
    </message>
    <message>
        <source>Put each argument on its own line, without a comma</source>
        <translation>引数をカンマなしで 1 行に 1 つずつ書く</translation>
    </message>
    <message>
        <source>Remove the byte order mark</source>
        <translation>バイトオーダーマークを削除する</translation>
    </message>
    <message>
        <source>Pass %1 to the template</source>
        <translation>%1 をテンプレートに渡す</translation>
    </message>
    <message>
        <source>It has the name that the template uses, but another value may have been meant.</source>
        <translation>テンプレートが使う名前と一致しますが、別の値を意図していた可能性もあります。</translation>
    </message>
    <message>
        <source>Change %1 to %2 in the template</source>
        <translation>テンプレート内の %1 を %2 に変更する</translation>
    </message>
    <message>
        <source>Pass a value for %1 in %2</source>
        <translation>%2 で %1 の値を渡す</translation>
    </message>
    <message>
        <source>Declare %1 as a list</source>
        <translation>%1 をリストとして宣言する</translation>
    </message>
    <message>
        <source>Whatever sets it must then give a list.</source>
        <translation>設定する側はリストを渡す必要があります。</translation>
    </message>
    <message>
        <source>Use an empty list</source>
        <translation>空のリストを使う</translation>
    </message>
    <message>
        <source>Split the text at its commas</source>
        <translation>テキストをカンマで分割する</translation>
    </message>
    <message>
        <source>Make it a list of one element</source>
        <translation>要素が 1 つのリストにする</translation>
    </message>
    <message>
        <source>This is wrong if the value stands for several.</source>
        <translation>値が複数の要素を表している場合は誤りになります。</translation>
    </message>
    <message>
        <source>Remove the brackets around the list</source>
        <translation>リストを囲む角かっこを削除する</translation>
    </message>
    <message>
        <source>Flatten the lists into one</source>
        <translation>リストを 1 つに平坦化する</translation>
    </message>
    <message>
        <source>Pass the strings to `join` as a list</source>
        <translation>文字列をリストにして `join` に渡す</translation>
    </message>
    <message>
        <source>This is wrong for any of them that is a list already.</source>
        <translation>すでにリストである値が含まれる場合は誤りになります。</translation>
    </message>
    <message>
        <source>Join the list into one string</source>
        <translation>リストを 1 つの文字列に連結する</translation>
    </message>
    <message>
        <source>Encode the value as JSON</source>
        <translation>値を JSON にエンコードする</translation>
    </message>
    <message>
        <source>Attribute that tells the elements apart</source>
        <translation>要素を区別する属性</translation>
    </message>
    <message>
        <source>The keys become part of the addresses, so each must be unique and stay the same.</source>
        <translation>キーはアドレスの一部になるため、一意で、変わらないものにしてください。</translation>
    </message>
    <message>
        <source>Make a map with `name` as the key</source>
        <translation>`name` をキーにしたマップにする</translation>
    </message>
    <message>
        <source>Make a map for %1 with a key of your choice</source>
        <translation>%1 用に任意のキーのマップを作る</translation>
    </message>
    <message>
        <source>Convert the numbers to a set of strings</source>
        <translation>数値を文字列のセットに変換する</translation>
    </message>
    <message>
        <source>`each.value` is then a string.</source>
        <translation>`each.value` は文字列になります。</translation>
    </message>
    <message>
        <source>Convert the list with `toset`</source>
        <translation>リストを `toset` で変換する</translation>
    </message>
    <message>
        <source>Repeated elements count once.</source>
        <translation>重複する要素は 1 つにまとめられます。</translation>
    </message>
    <message>
        <source>This works only if the elements are strings.</source>
        <translation>要素が文字列の場合にのみ有効です。</translation>
    </message>
    <message>
        <source>Pass the content of the file, with `file`</source>
        <translation>`file` でファイルの内容を渡す</translation>
    </message>
    <message>
        <source>The file must exist before Terraform runs, and its content is kept in the state.</source>
        <translation>ファイルは Terraform の実行前に存在している必要があり、その内容はステートに保存されます。</translation>
    </message>
    <message>
        <source>Write the type without quotes</source>
        <translation>型を引用符なしで書く</translation>
    </message>
    <message>
        <source>Write `all` in place of the wildcard</source>
        <translation>ワイルドカードの代わりに `all` を書く</translation>
    </message>
    <message>
        <source>Write the reference without quotes</source>
        <translation>参照を引用符なしで書く</translation>
    </message>
    <message>
        <source>Changes to all of its elements are then ignored.</source>
        <translation>すべての要素への変更が無視されるようになります。</translation>
    </message>
    <message>
        <source>Replace `list` with `tolist`</source>
        <translation>`list` を `tolist` に置き換える</translation>
    </message>
    <message>
        <source>Replace `map` with `tomap`</source>
        <translation>`map` を `tomap` に置き換える</translation>
    </message>
    <message>
        <source>Move the version to `required_providers`</source>
        <translation>バージョンを `required_providers` に移す</translation>
    </message>
</context>
<context>
    <name>Following</name>
    <message>
        <source>%1 was deleted or moved. This is what it held.</source>
        <translation>%1 は削除または移動されました。表示しているのは以前の内容です。</translation>
    </message>
    <message>
        <source>%1 was emptied or overwritten, and holds no log now. The findings are about what it held.</source>
        <translation>%1 は空になったか上書きされ、現在はログを含んでいません。検出結果は以前の内容についてのものです。</translation>
    </message>
    <message>
        <source>%1 was started anew. This is what it holds now.</source>
        <translation>%1 は最初から書き直されました。表示しているのは現在の内容です。</translation>
    </message>
</context>
<context>
    <name>GanttWords</name>
    <message>
        <source>no time logged</source>
        <translation>時間の記録なし</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
    <message>
        <source>Waiting to retry</source>
        <translation>再試行待ち</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>GraphCommand</name>
    <message>
        <source>Writes the dependency graph of a run or a module folder, with what became of each resource.</source>
        <translation>実行またはモジュールフォルダーの依存関係グラフを、各リソースの結果とともに出力します。</translation>
    </message>
    <message>
        <source>The run to show, counted from 1. By default the first that has a finding, or else the last.</source>
        <translation>表示する実行の番号 (1 から)。既定は検出結果のある最初の実行で、なければ最後の実行です。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMBER</translation>
    </message>
    <message>
        <source>Show only the failure, what it needs and what it blocked, with modules and instances folded.</source>
        <translation>失敗箇所とその依存先、ブロックされたものだけを、モジュールとインスタンスを折りたたんで表示します。</translation>
    </message>
    <message>
        <source>Also show variables, outputs, providers and Terraform&apos;s own steps.</source>
        <translation>変数、出力、プロバイダー、Terraform の内部ステップも表示します。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>A log, plan JSON, a module folder, or - for standard input.</source>
        <translation>ログ、プラン JSON、モジュールフォルダー、または標準入力を表す -。</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PATH...</translation>
    </message>
    <message numerus="yes">
        <source>There is no run &apos;%1&apos;; the inputs hold %n run(s).</source>
        <translation>
            <numerusform>実行「%1」はありません。入力に含まれる実行は %n 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs name no resources. A graph needs a trace, plan JSON or a module folder.</source>
        <translation>入力にリソースがありません。グラフにはトレース、プラン JSON、またはモジュールフォルダーが必要です。</translation>
    </message>
</context>
<context>
    <name>HtmlReport</name>
    <message>
        <source>Runs that this report leaves out: %L1.</source>
        <translation>このレポートで省略した実行: %L1 件。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Faultline report</source>
        <translation>Faultline レポート</translation>
    </message>
    <message>
        <source>Findings, the first to fix at the top</source>
        <translation>検出結果 (先に直すべき順)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Around the failure</source>
        <translation>失敗箇所の周辺</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>予定されている変更</translation>
    </message>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Terraform の外部で変更</translation>
    </message>
    <message>
        <source>Drawings and planned changes are shown only for earlier runs.</source>
        <translation>図と予定されている変更は、先行する実行についてのみ表示します。</translation>
    </message>
    <message>
        <source>In the configuration</source>
        <translation>構成内の箇所</translation>
    </message>
</context>
<context>
    <name>HttpWords</name>
    <message>
        <source>Status %1</source>
        <translation>ステータス %1</translation>
    </message>
    <message>
        <source>No status logged</source>
        <translation>ステータスの記録なし</translation>
    </message>
    <message>
        <source>No response logged</source>
        <translation>レスポンスの記録なし</translation>
    </message>
    <message>
        <source>The log ties this exchange to the error by an id.</source>
        <translation>ログ上で、この通信は ID によってエラーと結び付いています。</translation>
    </message>
    <message>
        <source>Inferred: this exchange best fits the error&apos;s words and time.</source>
        <translation>推定: この通信がエラーの内容と時刻に最もよく一致します。</translation>
    </message>
    <message>
        <source>A candidate: the log does not say which exchange led to the error.</source>
        <translation>候補: どの通信がエラーの原因かはログからはわかりません。</translation>
    </message>
    <message>
        <source>This request was sent again.</source>
        <translation>このリクエストは再送されました。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ミリ秒</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1 min %2 s</source>
        <translation>%L1 分 %2 秒</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>There is nothing to undo in %1.</source>
        <translation>%1 には元に戻す変更がありません。</translation>
    </message>
    <message>
        <source>The undo record %1 is from a newer Faultline.</source>
        <translation>取り消し記録 %1 は、より新しい Faultline で作成されたものです。</translation>
    </message>
    <message>
        <source>The undo record %1 is damaged or can&apos;t be read. Remove it to go on without it.</source>
        <translation>取り消し記録 %1 は破損しているか、読み取れません。この記録なしで続けるには削除してください。</translation>
    </message>
    <message>
        <source>The module folder is gone.</source>
        <translation>モジュールフォルダーがなくなっています。</translation>
    </message>
    <message>
        <source>The folder for undo records, %1, can&apos;t be made.</source>
        <translation>取り消し記録用のフォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Another Faultline is changing %1.</source>
        <translation>別の Faultline が %1 を変更中です。</translation>
    </message>
    <message>
        <source>The folder for undo records, %1, can&apos;t be written.</source>
        <translation>取り消し記録用のフォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>%1 is a download or lies outside the folder, so nothing was changed.</source>
        <translation>%1 はダウンロードされたものかフォルダーの外にあるため、何も変更していません。</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was changed.</source>
        <translation>%1 は読み取り専用のため、何も変更していません。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was changed.</source>
        <translation>%1 は読み込み後に変更されているため、何も変更していません。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>The files will be restored when Faultline next starts.</source>
        <translation>ファイルは Faultline の次回起動時に復元されます。</translation>
    </message>
    <message>
        <source>%1 has been edited since the fix, so nothing was undone.</source>
        <translation>%1 は修正後に編集されているため、元に戻していません。</translation>
    </message>
    <message>
        <source>The undo will be finished when Faultline next starts.</source>
        <translation>元に戻す処理は Faultline の次回起動時に完了します。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 は読み込み後に変更されています。</translation>
    </message>
    <message>
        <source>A change to %1 was cut off. Its files are again as they were before the fix.</source>
        <translation>%1 への変更が中断されていました。ファイルは修正前の状態に戻しました。</translation>
    </message>
    <message>
        <source>%1 has been edited since, and was left as it is.</source>
        <translation>%1 はその後編集されているため、そのままにしました。</translation>
    </message>
</context>
<context>
    <name>LogReader</name>
    <message numerus="yes">
        <source>%n line(s) of %1 were read only up to %2 MiB.</source>
        <translation>
            <numerusform>%1 の %n 行は %2 MiB までしか読み込んでいません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has more than %L2 diagnostics, so it is analysed only up to line %L3.</source>
        <translation>%1 には診断メッセージが %L2 件を超えてあるため、%L3 行目までを解析しました。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>%1 begins as plan JSON, but can&apos;t be read as that. %2</source>
        <translation>%1 はプラン JSON のように始まりますが、プラン JSON として読み取れません。%2</translation>
    </message>
</context>
<context>
    <name>LogRedaction</name>
    <message>
        <source>A line is longer than %1 MiB, so it can&apos;t be redacted.</source>
        <translation>%1 MiB を超える行があるため、マスクできません。</translation>
    </message>
    <message>
        <source>A plan or state of over %1 MiB can&apos;t be redacted.</source>
        <translation>%1 MiB を超えるプランやステートはマスクできません。</translation>
    </message>
</context>
<context>
    <name>Matcher</name>
    <message>
        <source>Not a valid regular expression: %1</source>
        <translation>正規表現が正しくありません: %1</translation>
    </message>
</context>
<context>
    <name>ModuleFindings</name>
    <message>
        <source>The provider schemas in %1 are larger than %2 MiB.</source>
        <translation>%1 のプロバイダースキーマは %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>The provider schemas in %1 are cut short or not valid JSON.</source>
        <translation>%1 のプロバイダースキーマは途中で切れているか、正しい JSON ではありません。</translation>
    </message>
    <message>
        <source>%1 has too many files, faults or levels of modules. Only a part of it is shown.</source>
        <translation>%1 はファイル、問題、またはモジュールの階層が多すぎます。一部だけを表示します。</translation>
    </message>
    <message>
        <source>%1 has changed since the log was written.</source>
        <translation>%1 はログの出力後に変更されています。</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>%1 holds provider schemas. Open it together with a module folder.</source>
        <translation>%1 はプロバイダースキーマです。モジュールフォルダーと一緒に開いてください。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a log. Logs are UTF-8, or UTF-16 with a byte order mark.</source>
        <translation>%1 はログではなくバイナリファイルです。ログは UTF-8 か、バイトオーダーマーク付きの UTF-16 である必要があります。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be read: permission denied.</source>
        <translation>フォルダー %1 を読み取れません: アクセス権がありません。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 logs. Open the ones that matter.</source>
        <translation>%1 には %2 件を超えるログがあります。必要なものだけを開いてください。</translation>
    </message>
    <message>
        <source>%1 holds no log and no configuration.</source>
        <translation>%1 にはログも構成ファイルもありません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be unpacked. %2</source>
        <translation>%1 を展開できません。%2</translation>
    </message>
    <message>
        <source>%1 is a saved plan, not a log. Open what &quot;show -json&quot; makes of it, or what the plan or the apply printed.</source>
        <translation>%1 はログではなく保存されたプランです。「show -json」で変換した結果か、plan や apply の出力を開いてください。</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). What could be read is shown.</source>
        <translation>%1 は途中で切れているか、破損しています (%2)。読み取れた部分を表示します。</translation>
    </message>
    <message>
        <source>The archive %1 holds no log.</source>
        <translation>アーカイブ %1 にログがありません。</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>スキップ: %1</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>%1 can&apos;t be written: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name.</source>
        <translation>%1 は入力の 1 つです。別の名前を指定してください。</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>ほか %L1 件</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more line(s) in the log</source>
        <translation>
            <numerusform>ログにはさらに %Ln 行あります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This report leaves out %Ln more finding(s). The JSON format has them all.</source>
        <translation>
            <numerusform>このレポートでは残り %Ln 件の検出結果を省略しています。JSON 形式にはすべて含まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings that were not chosen for this report: %L1.</source>
        <translation>このレポートに選択されなかった検出結果: %L1 件。</translation>
    </message>
    <message>
        <source>Nothing is masked: this report may hold secrets.</source>
        <translation>マスクしていません。このレポートにはシークレットが含まれる可能性があります。</translation>
    </message>
    <message>
        <source>The secrets that Faultline recognised are masked. Account ids, addresses and host names are not.</source>
        <translation>Faultline が認識したシークレットはマスクしています。アカウント ID、アドレス、ホスト名はマスクしていません。</translation>
    </message>
    <message>
        <source>The secrets, account ids, e-mail and IP addresses and host names that Faultline recognised are masked.</source>
        <translation>Faultline が認識したシークレット、アカウント ID、メールアドレス、IP アドレス、ホスト名はマスクしています。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>New since run %1</source>
        <translation>実行 %1 の後に発生</translation>
    </message>
    <message>
        <source>Also in run %1</source>
        <translation>実行 %1 でも発生</translation>
    </message>
    <message>
        <source>Gone in run %1</source>
        <translation>実行 %1 で解消</translation>
    </message>
    <message>
        <source>Run %1 did not get this far</source>
        <translation>実行 %1 はここまで未到達</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>%1 cause</source>
        <translation>原因の確度: %1</translation>
    </message>
    <message>
        <source>Coming next: the log has not reached it yet</source>
        <translation>今後発生: ログはまだここに到達していません</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>プラン: %1</translation>
    </message>
    <message>
        <source>Proposed fix (safe)</source>
        <translation>修正案 (安全)</translation>
    </message>
    <message>
        <source>Proposed fix (needs a look)</source>
        <translation>修正案 (要確認)</translation>
    </message>
    <message>
        <source>Run `faultline-cli fix` on the same paths for the patch, or choose Fix in the window.</source>
        <translation>同じパスで `faultline-cli fix` を実行してパッチを得るか、ウィンドウで [修正] を選んでください。</translation>
    </message>
    <message>
        <source>Choose Fix in the window to go through it, or run `faultline-cli fix --review` on the same paths.</source>
        <translation>ウィンドウで [修正] を選んで確認するか、同じパスで `faultline-cli fix --review` を実行してください。</translation>
    </message>
    <message>
        <source>Parts of this diff are masked, so do not apply it as it stands. %1</source>
        <translation>この差分は一部がマスクされているため、このまま適用しないでください。%1</translation>
    </message>
    <message>
        <source>%1 (related)</source>
        <translation>%1 (関連)</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>ログ内の箇所</translation>
    </message>
    <message>
        <source>What the next plan still changes</source>
        <translation>次のプランでも変更されるもの</translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>置換を強制</translation>
    </message>
    <message>
        <source>HTTP exchange</source>
        <translation>HTTP 通信</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>レスポンス</translation>
    </message>
    <message>
        <source>The response may instead answer:</source>
        <translation>次のリクエストへのレスポンスの可能性もあります:</translation>
    </message>
    <message>
        <source>The log has more of the body.</source>
        <translation>本文の続きはログにあります。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Inferred, not shown by the log</source>
        <translation>推定 (ログには記録なし)</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>Risk:</source>
        <translation>リスク:</translation>
    </message>
    <message>
        <source>Same cause</source>
        <translation>同じ原因</translation>
    </message>
    <message>
        <source>Blocked by this</source>
        <translation>これによりブロック</translation>
    </message>
    <message>
        <source>Under way where the log stops</source>
        <translation>ログの終端で処理中</translation>
    </message>
    <message>
        <source>Left out, to keep this report small.</source>
        <translation>レポートを小さく保つため省略しました。</translation>
    </message>
    <message>
        <source>This is cut short to fit into a comment.</source>
        <translation>コメントに収まるよう短縮しています。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注記</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Comes before</source>
        <translation>先行</translation>
    </message>
</context>
<context>
    <name>PlanJson</name>
    <message>
        <source>It is larger than %1 GiB.</source>
        <translation>%1 GiB を超えています。</translation>
    </message>
    <message>
        <source>One of its parts holds more than %L1 values.</source>
        <translation>一部分に %L1 個を超える値が含まれています。</translation>
    </message>
    <message>
        <source>It changes more than %L1 attributes.</source>
        <translation>%L1 個を超える属性を変更します。</translation>
    </message>
</context>
<context>
    <name>PlanOutline</name>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Terraform の外部で変更</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更済み</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>holds data</source>
        <translation>データを保持</translation>
    </message>
    <message>
        <source>follows %1</source>
        <translation>%1 に連動</translation>
    </message>
    <message>
        <source>forced by %1</source>
        <translation>%1 により強制</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>left over</source>
        <translation>残存</translation>
    </message>
    <message>
        <source>Root module</source>
        <translation>ルートモジュール</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>管理から除外</translation>
    </message>
    <message>
        <source>Replace, creating first</source>
        <translation>置換 (先に作成)</translation>
    </message>
    <message>
        <source>Objects of this type hold data, which is lost with them.</source>
        <translation>この種類のオブジェクトはデータを保持しており、データも一緒に失われます。</translation>
    </message>
    <message>
        <source>Forced by %1.</source>
        <translation>%1 により強制されます。</translation>
    </message>
    <message>
        <source>Probably follows from replacing %1.</source>
        <translation>%1 の置換に伴うものと思われます。</translation>
    </message>
    <message>
        <source>Moved from %1.</source>
        <translation>%1 から移動しました。</translation>
    </message>
    <message>
        <source>It is imported first.</source>
        <translation>先にインポートされます。</translation>
    </message>
    <message>
        <source>This is the object left over from an earlier replacement.</source>
        <translation>以前の置換で残ったオブジェクトです。</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The fixes for %1 do not settle, so none is offered.</source>
        <translation>%1 の修正は収束しないため、提案しません。</translation>
    </message>
    <message>
        <source>There may be more to mend than one plan holds. Apply this one, then fix again.</source>
        <translation>1 回では修正しきれない可能性があります。これを適用してから、もう一度修正してください。</translation>
    </message>
    <message>
        <source>This edit would not work in %1, so it is left out: %2.</source>
        <translation>この編集は %1 では機能しないため、除外しました: %2。</translation>
    </message>
</context>
<context>
    <name>RedactCommand</name>
    <message>
        <source>Writes the same log, line for line, with its secrets masked.</source>
        <translation>シークレットをマスクして、同じログを行ごとにそのまま出力します。</translation>
    </message>
    <message>
        <source>LOG</source>
        <translation>LOG</translation>
    </message>
    <message>
        <source>A log, which may be compressed, or - for standard input.</source>
        <translation>ログ (圧縮されていても可)、または標準入力を表す -。</translation>
    </message>
    <message>
        <source>Name one log, or - for standard input.</source>
        <translation>ログを 1 つ、または標準入力を表す - を指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a single log. Name one file that holds one log.</source>
        <translation>%1 は単一のログではありません。ログを 1 つだけ含むファイルを指定してください。</translation>
    </message>
</context>
<context>
    <name>Repair</name>
    <message>
        <source>An answer is needed.</source>
        <translation>回答が必要です。</translation>
    </message>
    <message>
        <source>Write it on one line, without tabs.</source>
        <translation>タブを使わず、1 行で入力してください。</translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation>一覧から 1 つ選んでください。</translation>
    </message>
    <message>
        <source>A name starts with a letter and holds letters, digits, _ and -.</source>
        <translation>名前は英字で始め、英字、数字、_、- だけを使ってください。</translation>
    </message>
    <message>
        <source>This is no expression. Put text in double quotes.</source>
        <translation>式になっていません。テキストは二重引用符で囲んでください。</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>… (the rest of this line is not shown)</source>
        <translation>… (この行の残りは表示されません)</translation>
    </message>
</context>
<context>
    <name>RuleAudit</name>
    <message>
        <source>no problems</source>
        <translation>問題なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %Ln rule(s): %1.</source>
        <translation>
            <numerusform>ルール %Ln 件を検査しました: %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleCheck</name>
    <message>
        <source>A text names a value that the example lacks.</source>
        <translation>例に含まれない値をテキストが使っています。</translation>
    </message>
    <message>
        <source>The example gives no finding.</source>
        <translation>例から検出結果が得られません。</translation>
    </message>
    <message>
        <source>The example is claimed by %1.</source>
        <translation>例が %1 に一致してしまいます。</translation>
    </message>
    <message>
        <source>The rule does not match its example.</source>
        <translation>ルールが自身の例に一致しません。</translation>
    </message>
    <message>
        <source>The rule claims its near miss.</source>
        <translation>ルールが自身の反例に一致してしまいます。</translation>
    </message>
    <message>
        <source>The near miss is no working module: %1 objects.</source>
        <translation>反例が正しいモジュールではありません: %1 に該当します。</translation>
    </message>
    <message>
        <source>The near miss gives no diagnostic, so it tests nothing.</source>
        <translation>反例から診断メッセージが得られないため、何も検査できていません。</translation>
    </message>
    <message>
        <source>It follows &quot;%1&quot;, which is no rule and no category.</source>
        <translation>follows の「%1」はルールでもカテゴリでもありません。</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>A table is expected here.</source>
        <translation>ここにはテーブルが必要です。</translation>
    </message>
    <message>
        <source>There is no key named &quot;%1&quot;.</source>
        <translation>「%1」というキーはありません。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>キー「%1」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>「%1」は次のいずれかにしてください: %2。</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; has the wrong type.</source>
        <translation>「%1」の値の型が正しくありません。</translation>
    </message>
    <message>
        <source>A step can&apos;t have both &quot;if&quot; and &quot;if_not&quot;.</source>
        <translation>1 つの手順に「if」と「if_not」の両方は指定できません。</translation>
    </message>
    <message>
        <source>A rule needs one of &quot;match&quot;, &quot;code&quot; and &quot;status&quot;.</source>
        <translation>ルールには「match」「code」「status」のいずれかが必要です。</translation>
    </message>
    <message>
        <source>There is no SDK named &quot;%1&quot;.</source>
        <translation>「%1」という SDK はありません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>This file already has a rule &quot;%1&quot;.</source>
        <translation>このファイルにはすでにルール「%1」があります。</translation>
    </message>
    <message>
        <source>A pattern is not valid: %1</source>
        <translation>パターンが正しくありません: %1</translation>
    </message>
    <message>
        <source>A template is not valid: %1</source>
        <translation>テンプレートが正しくありません: %1</translation>
    </message>
</context>
<context>
    <name>RuleListing</name>
    <message>
        <source>Category %1 · tier %2 · confidence %3</source>
        <translation>カテゴリ %1 · 階層 %2 · 確度 %3</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Lists the rules, shows one, or checks your own.</source>
        <translation>ルールの一覧や詳細を表示し、独自のルールを検査します。</translation>
    </message>
    <message>
        <source>Run the example and the near miss of each of your rules, or of all if you have none.</source>
        <translation>独自の各ルール (なければすべてのルール) の例と反例を実行します。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Only this rule.</source>
        <translation>このルールのみ。</translation>
    </message>
    <message>
        <source>[ID]</source>
        <translation>[ID]</translation>
    </message>
    <message>
        <source>Name one rule at most.</source>
        <translation>指定できるルールは 1 つまでです。</translation>
    </message>
    <message>
        <source>There is no rule &apos;%1&apos;. &apos;faultline-cli rules&apos; lists them all.</source>
        <translation>ルール「%1」はありません。「faultline-cli rules」で一覧を表示できます。</translation>
    </message>
</context>
<context>
    <name>RunGraph</name>
    <message>
        <source>The graph was not saved. Choose a name that ends in .svg, .png or .dot.</source>
        <translation>グラフを保存していません。.svg、.png、.dot のいずれかで終わる名前を指定してください。</translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>A temporary file in %1 can&apos;t be written: %2.</source>
        <translation>%1 に一時ファイルを書き込めません: %2。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 can&apos;t be written: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be renamed: %2.</source>
        <translation>%1 の名前を変更できません: %2。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be removed: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
</context>
<context>
    <name>Subject</name>
    <message>
        <source>The demo can&apos;t be copied to %1.</source>
        <translation>デモを %1 にコピーできません。</translation>
    </message>
    <message>
        <source>Your own rules were left out. %1</source>
        <translation>独自のルールは読み込まれませんでした。%1</translation>
    </message>
</context>
<context>
    <name>UndoCommand</name>
    <message>
        <source>Takes back the fixes that were applied last to a module folder.</source>
        <translation>モジュールフォルダーに最後に適用した修正を元に戻します。</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>FOLDER</translation>
    </message>
    <message>
        <source>The module folder, as it was named to &apos;fix&apos; or opened in the window.</source>
        <translation>「fix」に指定した、またはウィンドウで開いたモジュールフォルダー。</translation>
    </message>
    <message>
        <source>Name exactly one module folder.</source>
        <translation>モジュールフォルダーを 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 を復元しました</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>This is run %1 again.</source>
        <translation>実行 %1 と同じものです。</translation>
    </message>
    <message>
        <source>This text holds no Terraform or OpenTofu run, and no error.</source>
        <translation>このテキストには Terraform や OpenTofu の実行もエラーも含まれていません。</translation>
    </message>
    <message numerus="yes">
        <source>The log shows this run %Ln time(s).</source>
        <translation>
            <numerusform>ログにはこの実行が %Ln 回現れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <comment>runs</comment>
        <translation>失敗 %L1 件</translation>
    </message>
    <message>
        <source>%L1 interrupted</source>
        <translation>中断 %L1 件</translation>
    </message>
    <message>
        <source>%L1 succeeded</source>
        <translation>成功 %L1 件</translation>
    </message>
    <message>
        <source>%L1 without a known outcome</source>
        <translation>結果不明 %L1 件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s): %1.</source>
        <translation>
            <numerusform>実行 %Ln 件: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>The source has %Ln more error(s) to come.</source>
        <translation>
            <numerusform>ソースには今後発生するエラーがあと %Ln 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 done</source>
        <translation>完了 %L1 件</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <comment>resources</comment>
        <translation>失敗 %L1 件</translation>
    </message>
    <message>
        <source>%L1 blocked</source>
        <translation>ブロック %L1 件</translation>
    </message>
    <message>
        <source>%L1 unfinished</source>
        <translation>未完了 %L1 件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>警告 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>エラー %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>原因 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>%1が見つかりました。</translation>
    </message>
    <message>
        <source>No errors, %1.</source>
        <translation>エラーなし、%1。</translation>
    </message>
    <message>
        <source>No errors found.</source>
        <translation>エラーは見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 失敗</translation>
    </message>
    <message>
        <source>%1 failed, but the log does not show the error.</source>
        <translation>%1 失敗。ただし、ログにエラーは記録されていません。</translation>
    </message>
    <message>
        <source>%1 succeeded, but not cleanly</source>
        <translation>%1 成功 (問題あり)</translation>
    </message>
    <message>
        <source>%1 succeeded with %2.</source>
        <translation>%1 成功 (%2)。</translation>
    </message>
    <message>
        <source>%1 succeeded.</source>
        <translation>%1 成功。</translation>
    </message>
    <message>
        <source>%1 was interrupted</source>
        <translation>%1 中断</translation>
    </message>
    <message>
        <source>The trace shows no error, and %1.</source>
        <translation>トレースにエラーはありません (%1)。</translation>
    </message>
    <message>
        <source>The trace shows no error.</source>
        <translation>トレースにエラーはありません。</translation>
    </message>
    <message>
        <source>The log stops before the run ends</source>
        <translation>ログは実行の終了前に途切れています</translation>
    </message>
    <message>
        <source>The log stops before the %1 ends</source>
        <translation>ログは %1 の終了前に途切れています</translation>
    </message>
</context>
<context>
    <name>ViewCursor</name>
    <message>
        <source>More than %1 MB is too much to copy. Select less.</source>
        <translation>%1 MB を超える範囲はコピーできません。選択範囲を狭めてください。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>repeats run %1</source>
        <translation>実行 %1 と同一</translation>
    </message>
    <message>
        <source>Run %1 (%2)</source>
        <translation>実行 %1 (%2)</translation>
    </message>
    <message>
        <source>Run %1: %2 (%3)</source>
        <translation>実行 %1: %2 (%3)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>%L1 to add, %L2 to change, %L3 to destroy</source>
        <translation>追加 %L1 件、変更 %L2 件、削除 %L3 件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>エラー %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>警告 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>メッセージ %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Only if the answer is yes:</source>
        <translation>%1 「はい」の場合のみ:</translation>
    </message>
    <message>
        <source>%1 Only if the answer is no:</source>
        <translation>%1 「いいえ」の場合のみ:</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>構文</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Module installation</source>
        <translation>モジュールのインストール</translation>
    </message>
    <message>
        <source>Provider installation</source>
        <translation>プロバイダーのインストール</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>認証情報</translation>
    </message>
    <message>
        <source>State and backend</source>
        <translation>ステートとバックエンド</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Dependency cycle</source>
        <translation>循環依存</translation>
    </message>
    <message>
        <source>Unknown value</source>
        <translation>未確定の値</translation>
    </message>
    <message>
        <source>Provider bug</source>
        <translation>プロバイダーの不具合</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>ライフサイクル</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>クォータ</translation>
    </message>
    <message>
        <source>Rejected value</source>
        <translation>拒否された値</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>対象なし</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>プロビジョナー</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>確実</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>可能性が高い</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能性あり</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>結果不明</translation>
    </message>
    <message>
        <source>Running it again is likely to help.</source>
        <translation>再実行で解決する可能性が高いです。</translation>
    </message>
    <message>
        <source>Running it again unchanged will not help.</source>
        <translation>何も変えずに再実行しても解決しません。</translation>
    </message>
    <message>
        <source>Running it again may help.</source>
        <translation>再実行で解決するかもしれません。</translation>
    </message>
    <message>
        <source>Checked as version %1, since nothing shows another.</source>
        <translation>ほかに手がかりがないため、バージョン %1 として検査しました。</translation>
    </message>
    <message>
        <source>Checked as version %1, as you asked.</source>
        <translation>指定どおり、バージョン %1 として検査しました。</translation>
    </message>
    <message>
        <source>Checked as version %1, from the log.</source>
        <translation>ログに基づき、バージョン %1 として検査しました。</translation>
    </message>
    <message>
        <source>Checked as version %1, from required_version in %2.</source>
        <translation>%2 の required_version に基づき、バージョン %1 として検査しました。</translation>
    </message>
    <message>
        <source>Checked as version %1, from the syntax of %2.</source>
        <translation>%2 の構文に基づき、バージョン %1 として検査しました。</translation>
    </message>
    <message>
        <source>Checked as version %1, from %2.</source>
        <translation>%2 に基づき、バージョン %1 として検査しました。</translation>
    </message>
</context>
<context>
    <name>apiserver-start-hook-failed</name>
    <message>
        <source>The API server gave up during start-up</source>
        <translation>API サーバーが起動中に停止しました</translation>
    </message>
    <message>
        <source>It began to serve, but its start-up task `{{hook}}` could not write its first objects, and that is fatal. It is then restarted, so clients see timeouts and dropped connections. This is the cluster&apos;s failure, not {{product}}&apos;s.</source>
        <translation>サービスは開始しましたが、起動タスク `{{hook}}` が最初のオブジェクトを書き込めず、致命的なエラーになりました。その後再起動されるため、クライアント側ではタイムアウトや接続断が起きます。これは {{product}} ではなくクラスターの障害です。</translation>
    </message>
    <message>
        <source>Those writes go to etcd, which is probably unreachable, without a quorum or very slow.</source>
        <translation>書き込み先の etcd に到達できないか、クォーラムを失っているか、極端に遅いと思われます。</translation>
    </message>
    <message>
        <source>From this node, check each address in `--etcd-servers`, with the API server&apos;s client certificate.</source>
        <translation>このノードから、API サーバーのクライアント証明書を使って `--etcd-servers` の各アドレスを確認します。</translation>
    </message>
    <message>
        <source>If there is no answer, check etcd&apos;s own log, its DNS names, and the firewall for ports 2379 and 2380.</source>
        <translation>応答がなければ、etcd 自身のログ、DNS 名、ポート 2379 と 2380 のファイアウォールを確認します。</translation>
    </message>
    <message>
        <source>If etcd is healthy, look for an admission webhook that cannot be reached.</source>
        <translation>etcd が正常なら、到達できない Admission Webhook がないか調べます。</translation>
    </message>
</context>
<context>
    <name>argument-missing</name>
    <message>
        <source>{{#name}}The required argument `{{name}}`{{/name}}{{^name}}A required argument{{/name}} has no value</source>
        <translation>{{#name}}必須の引数 `{{name}}` {{/name}}{{^name}}必須の引数{{/name}}に値がありません</translation>
    </message>
    <message>
        <source>An argument that evaluates to `null` counts as left out. A provider&apos;s major release can also make an optional argument required.</source>
        <translation>評価結果が `null` の引数は省略されたものと見なされます。プロバイダーのメジャーリリースで、任意だった引数が必須になることもあります。</translation>
    </message>
    <message>
        <source>Set it in the block reported. If it is there already, find why its value is null, or whether it sits in the wrong nested block.</source>
        <translation>報告されたブロックに設定します。すでにある場合は、値が null になる理由や、別のネストしたブロックに書いていないかを調べます。</translation>
    </message>
    <message>
        <source>If no file or resource is named, the argument is a provider&apos;s: add a `provider` block without `alias` to the root module, or set its environment variable.</source>
        <translation>ファイルもリソースも示されていない場合はプロバイダーの引数です。ルートモジュールに `alias` のない `provider` ブロックを追加するか、対応する環境変数を設定します。</translation>
    </message>
</context>
<context>
    <name>argument-should-be-block</name>
    <message>
        <source>`{{name}}` is a block, so it takes no `=`</source>
        <translation>`{{name}}` はブロックなので `=` は付けません</translation>
    </message>
    <message>
        <source>Terraform 0.11 accepted `name = { }` and `name { }` alike. Since 0.12 the provider&apos;s schema decides which one is right.</source>
        <translation>Terraform 0.11 では `name = { }` と `name { }` のどちらも使えました。0.12 以降は、どちらが正しいかをプロバイダーのスキーマが決めます。</translation>
    </message>
    <message>
        <source>Remove the `=`. For a list of objects, drop the brackets and repeat the block.</source>
        <translation>`=` を削除します。オブジェクトのリストなら、角かっこを外してブロックを繰り返します。</translation>
    </message>
    <message>
        <source>If the content comes from a variable, generate the blocks.</source>
        <translation>内容が変数から来る場合は、ブロックを動的に生成します。</translation>
    </message>
    <message>
        <source>Run `{{tool}} validate` until it passes: code written for 0.11 usually has more faults hidden behind this one, and maps such as `tags` and `triggers` need the opposite change.</source>
        <translation>通るまで `{{tool}} validate` を繰り返します。0.11 向けのコードではこのエラーの陰に別の問題が隠れていることが多く、`tags` や `triggers` などのマップには逆の変更が必要です。</translation>
    </message>
</context>
<context>
    <name>argument-unknown</name>
    <message>
        <source>{{#kind}}{{kind}}{{/kind}}{{^kind}}This block{{/kind}} has no {{#name}}argument `{{name}}`{{/name}}{{^name}}such argument{{/name}}</source>
        <translation>{{#kind}}{{kind}} {{/kind}}{{^kind}}このブロック{{/kind}}に{{#name}}引数 `{{name}}` {{/name}}{{^name}}その引数{{/name}}はありません</translation>
    </message>
    <message>
        <source>Arguments are checked against the installed provider, which may be older or newer than the documentation or module that the code follows.</source>
        <translation>引数はインストール済みのプロバイダーに照らして検査されます。そのバージョンは、コードが参考にしたドキュメントやモジュールより古いことも新しいこともあります。</translation>
    </message>
    <message>
        <source>See which provider versions are in use, and read the documentation of exactly that one.</source>
        <translation>使用中のプロバイダーのバージョンを確認し、そのバージョンのドキュメントを読みます。</translation>
    </message>
    <message>
        <source>If the argument is newer, raise the provider&apos;s constraint and run `{{tool}} init -upgrade`. If it was removed, follow the upgrade guide or pin the earlier major version. In a downloaded module, change the module&apos;s version, not its files.</source>
        <translation>引数のほうが新しい場合は、プロバイダーのバージョン制約を上げて `{{tool}} init -upgrade` を実行します。削除された引数なら、アップグレードガイドに従うか、以前のメジャーバージョンに固定します。ダウンロードしたモジュールでは、ファイルではなくモジュールのバージョンを変更します。</translation>
    </message>
    <message>
        <source>If that version has it, it is in the wrong block: check the braces above it. Outside any block, `name = value` belongs in a `.tfvars` file.</source>
        <translation>そのバージョンに引数があるなら、書く場所が違います。上にある波かっこを確認してください。どのブロックにも属さない `name = value` は `.tfvars` ファイルに書きます。</translation>
    </message>
</context>
<context>
    <name>aws-action-denied</name>
    <message>
        <source>{{#role}}Role {{role}}{{/role}}{{#user}}User {{user}}{{/user}}{{^role}}{{^user}}The AWS identity{{/user}}{{/role}} may not call {{action}}</source>
        <translation>{{#role}}ロール {{role}} {{/role}}{{#user}}ユーザー {{user}} {{/user}}{{^role}}{{^user}}この AWS ID {{/user}}{{/role}}には {{action}} の権限がありません</translation>
    </message>
    <message>
        <source>The credentials are valid, but no policy lets `{{principal}}` call `{{action}}`{{#arn}} on {{all_arn}}{{/arn}}. IAM denies whatever is not allowed.</source>
        <translation>認証情報は有効ですが、`{{principal}}` に{{#arn}} {{all_arn}} に対する{{/arn}} `{{action}}` を許可するポリシーがありません。IAM は許可されていない操作をすべて拒否します。</translation>
    </message>
    <message>
        <source>{{^resource_policy}}Add this statement to a policy of {{#role}}the role `{{role}}`{{/role}}{{^role}}that identity{{/role}}.{{^arn}} The error gives no ARN: narrow `Resource` to the objects concerned.{{/arn}}{{#several_arn}} List each of the ARNs above.{{/several_arn}}{{/resource_policy}}</source>
        <translation>{{^resource_policy}}{{#role}}ロール `{{role}}` {{/role}}{{^role}}その ID {{/role}}のポリシーに次のステートメントを追加します。{{^arn}}エラーに ARN がないため、`Resource` は対象のオブジェクトに絞り込んでください。{{/arn}}{{#several_arn}}上記の ARN をすべて列挙してください。{{/several_arn}}{{/resource_policy}}</translation>
    </message>
    <message>
        <source>{{#resource_policy}}The gap is in the target&apos;s own policy (key, bucket, secret or queue): have its owner allow `{{action}}` for this identity there.{{/resource_policy}}</source>
        <translation>{{#resource_policy}}不足しているのは対象 (キー、バケット、シークレット、キュー) 側のポリシーです。その所有者に、この ID への `{{action}}` を許可してもらいます。{{/resource_policy}}</translation>
    </message>
    <message>
        <source>If that is not the identity that you meant to use, see what the same shell signs in as.</source>
        <translation>意図した ID でない場合は、同じシェルがどの ID で認証されるかを確認します。</translation>
    </message>
    <message>
        <source>Run again. AWS reports one missing action at a time, so also allow the matching read, tag and delete actions{{#type}} for `{{type}}`{{/type}}.</source>
        <translation>再実行します。AWS は不足しているアクションを 1 つずつしか報告しないため、{{#type}}`{{type}}` に{{/type}}対応する読み取り、タグ付け、削除のアクションも許可しておきます。</translation>
    </message>
</context>
<context>
    <name>aws-bucket-name-taken</name>
    <message>
        <source>The bucket name{{#bucket}} {{bucket}}{{/bucket}} is taken</source>
        <translation>バケット名{{#bucket}} {{bucket}} {{/bucket}}はすでに使われています</translation>
    </message>
    <message>
        <source>S3 names are shared by all AWS accounts, so a plain name is usually someone else&apos;s.</source>
        <translation>S3 の名前はすべての AWS アカウントで共有されるため、単純な名前はたいてい他者が使っています。</translation>
    </message>
    <message>
        <source>Add your account ID and region to the name, or use `bucket_prefix` to get a unique suffix.</source>
        <translation>名前にアカウント ID とリージョンを加えるか、`bucket_prefix` で一意の接尾辞を付けます。</translation>
    </message>
    <message>
        <source>Import it only if it is in your account&apos;s list.</source>
        <translation>インポートするのは、自分のアカウントの一覧にある場合だけにします。</translation>
    </message>
</context>
<context>
    <name>aws-elb-subnets-share-zone</name>
    <message>
        <source>Two of the load balancer&apos;s subnets share a zone</source>
        <translation>ロードバランサーの 2 つのサブネットが同じゾーンにあります</translation>
    </message>
    <message>
        <source>A load balancer takes at most one subnet in each availability zone. This concerns its subnet list alone, whatever else failed in the run.</source>
        <translation>ロードバランサーに指定できるサブネットは、アベイラビリティーゾーンごとに 1 つまでです。この実行のほかの失敗とは関係なく、サブネットのリストだけの問題です。</translation>
    </message>
    <message>
        <source>See the zone of each subnet in `subnets`.</source>
        <translation>`subnets` にある各サブネットのゾーンを確認します。</translation>
    </message>
    <message>
        <source>Pass one for each zone: only the public ones for an internet-facing balancer, only the private ones for an internal one.</source>
        <translation>ゾーンごとに 1 つ渡します。インターネット向けならパブリックサブネットのみ、内部向けならプライベートサブネットのみにします。</translation>
    </message>
    <message>
        <source>If the subnets are made with `count`, give each its own `availability_zone`; `element()` wraps round when there are more subnets than zones.</source>
        <translation>サブネットを `count` で作っている場合は、それぞれに別の `availability_zone` を指定します。サブネットがゾーンより多いと、`element()` は先頭に戻ります。</translation>
    </message>
</context>
<context>
    <name>aws-no-credentials</name>
    <message>
        <source>The AWS provider found no credentials</source>
        <translation>AWS プロバイダーが認証情報を見つけられませんでした</translation>
    </message>
    <message>
        <source>It tried the provider block, the environment, the shared files and last the instance metadata service. A metadata error in the message is only the end of that search.</source>
        <translation>provider ブロック、環境変数、共有ファイル、最後にインスタンスメタデータサービスの順に探しました。メッセージにあるメタデータのエラーは、その探索の最後の段階にすぎません。</translation>
    </message>
    <message>
        <source>In the shell or CI step that runs {{product}}, see whether the AWS CLI finds any, and where.</source>
        <translation>{{product}} を実行するシェルや CI のステップで、AWS CLI が認証情報を見つけられるか、どこから取得するかを確認します。</translation>
    </message>
    <message>
        <source>Does it run on your own machine?</source>
        <translation>自分のマシンで実行していますか?</translation>
    </message>
    <message>
        <source>Sign in, and export `AWS_PROFILE` with the name of one of your profiles.</source>
        <translation>サインインし、`AWS_PROFILE` にプロファイル名を設定してエクスポートします。</translation>
    </message>
    <message>
        <source>In CI, assume a role by OIDC or pass the keys to this very step. Remote runs need them as workspace variables.</source>
        <translation>CI では、OIDC でロールを引き受けるか、このステップ自体にキーを渡します。リモート実行ではワークスペース変数として設定します。</translation>
    </message>
    <message>
        <source>In a container on EC2, check that the instance has a profile and a metadata hop limit of 2.</source>
        <translation>EC2 上のコンテナーでは、インスタンスにプロファイルがあり、メタデータのホップ制限が 2 であることを確認します。</translation>
    </message>
</context>
<context>
    <name>aws-token-expired</name>
    <message>
        <source>The temporary AWS credentials have expired</source>
        <translation>AWS の一時的な認証情報の有効期限が切れています</translation>
    </message>
    <message>
        <source>Keys that come with a session token last an hour by default. The provider cannot renew ones that were exported or pasted into a file.</source>
        <translation>セッショントークン付きのキーの有効期間は既定で 1 時間です。エクスポートしたりファイルに貼り付けたりしたキーは、プロバイダーでは更新できません。</translation>
    </message>
    <message>
        <source>Clear the old values, which override any profile, then sign in again.</source>
        <translation>プロファイルより優先される古い値を消去してから、サインインし直します。</translation>
    </message>
    <message>
        <source>Did it happen during an apply?</source>
        <translation>apply の途中で発生しましたか?</translation>
    </message>
    <message>
        <source>Look for `errored.tfstate` and a lock left behind before running again.</source>
        <translation>再実行する前に、`errored.tfstate` や残ったままのロックがないか確認します。</translation>
    </message>
    <message>
        <source>For long runs, ask for a longer session, or use a profile with SSO, `role_arn` or `credential_process`, which is renewed as needed.</source>
        <translation>長時間の実行では、セッションを長くするか、必要に応じて更新される SSO、`role_arn`、`credential_process` のプロファイルを使います。</translation>
    </message>
</context>
<context>
    <name>backend-init-required</name>
    <message>
        <source>This folder is not initialised for its {{#backend}}{{backend}} {{/backend}}backend</source>
        <translation>このフォルダーは{{#backend}} {{backend}} {{/backend}}バックエンド用に初期化されていません</translation>
    </message>
    <message>
        <source>`init` records the backend&apos;s settings in `.terraform/terraform.tfstate`, and every other command compares them with the configuration. That record is missing or differs. An upgrade of {{product}} alone can make it differ.</source>
        <translation>`init` はバックエンドの設定を `.terraform/terraform.tfstate` に記録し、ほかのコマンドはそれを構成と照合します。その記録がないか、一致していません。{{product}} をアップグレードしただけで一致しなくなることもあります。</translation>
    </message>
    <message>
        <source>Initialise with the usual `-backend-config` options. In CI, do so in the same job and folder as this command.</source>
        <translation>いつもの `-backend-config` オプションで初期化します。CI では、このコマンドと同じジョブ、同じフォルダーで実行します。</translation>
    </message>
    <message>
        <source>If the settings changed but the state is already where they point, take them as they are.</source>
        <translation>設定は変わったものの、ステートがすでにその場所にある場合は、設定をそのまま採用します。</translation>
    </message>
    <message>
        <source>If the state has to move to the new place, use `{{tool}} init{{#since_0_15}} -migrate-state{{/since_0_15}}` and agree to the copy.</source>
        <translation>ステートを新しい場所へ移す必要がある場合は、`{{tool}} init{{#since_0_15}} -migrate-state{{/since_0_15}}` を実行してコピーに同意します。</translation>
    </message>
    <message>
        <source>If the error stays with a remote backend, rename `.terraform/terraform.tfstate`, which holds only those settings, and initialise again.</source>
        <translation>リモートバックエンドでエラーが続く場合は、この設定だけを保持している `.terraform/terraform.tfstate` の名前を変更して、初期化し直します。</translation>
    </message>
</context>
<context>
    <name>code-already-exists</name>
    <message>
        <source>{{#type}}This {{type}}{{/type}}{{^type}}The object{{/type}} already exists outside the state</source>
        <translation>{{#type}}この {{type}} {{/type}}{{^type}}このオブジェクト{{/type}}はステートの外にすでに存在します</translation>
    </message>
    <message>
        <source>The state has no record of it, so {{product}} tried to create it, and the service answered `{{code}}`.</source>
        <translation>ステートに記録がないため {{product}} は作成を試み、サービスは `{{code}}` を返しました。</translation>
    </message>
    <message>
        <source>It was made by hand, by another configuration, by a second resource in this one, or by an earlier run whose state was not kept.</source>
        <translation>手作業、別の構成、この構成内の別のリソース、またはステートが残らなかった以前の実行によって作られたものです。</translation>
    </message>
    <message>
        <source>Should this configuration own the existing object?</source>
        <translation>既存のオブジェクトをこの構成で管理しますか?</translation>
    </message>
    <message>
        <source>{{#since_1_5}}Add an `import` block. The resource&apos;s documentation gives the form of the ID.{{/since_1_5}}</source>
        <translation>{{#since_1_5}}`import` ブロックを追加します。ID の形式はリソースのドキュメントに記載されています。{{/since_1_5}}</translation>
    </message>
    <message>
        <source>{{^since_1_5}}Import it. The resource&apos;s documentation gives the form of the ID.{{/since_1_5}}</source>
        <translation>{{^since_1_5}}インポートします。ID の形式はリソースのドキュメントに記載されています。{{/since_1_5}}</translation>
    </message>
    <message>
        <source>Use another name. With `count`, `for_each` or `create_before_destroy`, each copy needs its own.</source>
        <translation>別の名前を使います。`count`、`for_each`、`create_before_destroy` を使う場合は、それぞれに固有の名前が必要です。</translation>
    </message>
    <message>
        <source>If many resources fail so, check the backend and workspace instead: this run may have started from an empty state.</source>
        <translation>多くのリソースが同様に失敗する場合は、バックエンドとワークスペースを確認します。空のステートから実行した可能性があります。</translation>
    </message>
</context>
<context>
    <name>core-version-excluded</name>
    <message>
        <source>{{product}} {{#running}}{{running}} {{/running}}is outside required_version{{#wanted}}{{^several_wanted}} {{wanted}}{{/several_wanted}}{{/wanted}}</source>
        <translation>{{product}} {{#running}}{{running}} {{/running}}は required_version{{#wanted}}{{^several_wanted}} {{wanted}}{{/several_wanted}}{{/wanted}} を満たしていません</translation>
    </message>
    <message>
        <source>The root module and every module that it calls must accept the running version{{#wanted}}; here {{all_wanted}} is asked for{{/wanted}}{{#child}}, by {{all_child}}{{/child}}. Note that `~&gt; 1.5.0` allows only 1.5.x, while `~&gt; 1.5` allows any later 1.x.</source>
        <translation>ルートモジュールと、そこから呼び出されるすべてのモジュールが、実行中のバージョンを許容している必要があります。{{#wanted}}ここでは {{all_wanted}} が要求されています。{{/wanted}}{{#child}}要求元は {{all_child}} です。{{/child}}`~&gt; 1.5.0` は 1.5.x のみ、`~&gt; 1.5` はそれ以降の 1.x すべてを許容する点に注意してください。</translation>
    </message>
    <message>
        <source>List the constraints.</source>
        <translation>バージョン制約を一覧します。</translation>
    </message>
    <message>
        <source>Install a version that meets them all. In CI, set it in the installer step or the image tag: the default there may be very old or the very latest.</source>
        <translation>すべての制約を満たすバージョンをインストールします。CI では、インストールのステップかイメージのタグで指定します。既定では非常に古いか、最新のバージョンになることがあります。</translation>
    </message>
    <message>
        <source>If the constraint is out of date, widen it; for someone else&apos;s module, choose another release of the module.</source>
        <translation>制約が古い場合は範囲を広げます。他者のモジュールなら、そのモジュールの別のリリースを選びます。</translation>
    </message>
</context>
<context>
    <name>count-unknown</name>
    <message>
        <source>`count` depends on a value that is known only after apply</source>
        <translation>`count` が apply 後にしか確定しない値に依存しています</translation>
    </message>
    <message>
        <source>The plan must know how many instances there are. Even comparing a new resource&apos;s id with `null` or `&quot;&quot;` can be unknown, and so is a data source that waits for a pending change.</source>
        <translation>インスタンスの数はプランの時点で確定している必要があります。新しいリソースの ID を `null` や `&quot;&quot;` と比較するだけでも未確定になることがあり、保留中の変更を待つデータソースも同様です。</translation>
    </message>
    <message>
        <source>Decide from an input instead, such as a boolean that the caller sets next to the id.</source>
        <translation>代わりに入力値で判定します。たとえば、呼び出し側が ID と一緒に渡す真偽値を使います。</translation>
    </message>
    <message>
        <source>If the value comes from a data source, remove `depends_on` from it or from its module, so that it is read while planning.</source>
        <translation>値がデータソースから来る場合は、そのデータソースやモジュールから `depends_on` を外し、プラン時に読み取られるようにします。</translation>
    </message>
    <message>
        <source>To get through once, apply the source of the value with `{{tool}} apply -target=ADDRESS`, then apply the rest. Every new environment will need the same.</source>
        <translation>その場をしのぐには、値の元になるリソースを `{{tool}} apply -target=ADDRESS` で先に適用し、その後で残りを適用します。新しい環境を作るたびに同じ手順が必要になります。</translation>
    </message>
</context>
<context>
    <name>dependency-cycle</name>
    <message>
        <source>Parts of the configuration depend on each other in a loop</source>
        <translation>構成の一部が循環して依存し合っています</translation>
    </message>
    <message>
        <source>Every reference and `depends_on` sets an order, even in a branch that is not taken. The list names the members of the loop, not in order.</source>
        <translation>参照と `depends_on` は、使われない分岐の中にあっても順序を決めます。一覧は循環に含まれる要素を示しますが、順不同です。</translation>
    </message>
    <message>
        <source>Find the reference that closes the loop. Often it only fetches a name, which both sides can take from a variable or local value instead.</source>
        <translation>循環を作っている参照を探します。名前を取得しているだけのことが多く、その場合は双方が変数やローカル値から取得できます。</translation>
    </message>
    <message>
        <source>If two resources need each other&apos;s ids, move the link into a third, such as a rule or an attachment. Replace `depends_on` on a module with a reference to the one output needed.</source>
        <translation>2 つのリソースが互いの ID を必要とする場合は、その関連付けをルールやアタッチメントなど 3 つ目のリソースに移します。モジュールへの `depends_on` は、必要な出力への参照に置き換えます。</translation>
    </message>
    <message>
        <source>To see the loop, draw it.</source>
        <translation>循環を確認するには、グラフを描画します。</translation>
    </message>
</context>
<context>
    <name>faultline::ApplyPage</name>
    <message>
        <source>Apply the edits, or save a patch</source>
        <translation>編集を適用するか、パッチを保存する</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will change in %1:</source>
        <translation>
            <numerusform>%1 の %Ln 個のファイルを変更します:</numerusform>
        </translation>
    </message>
    <message>
        <source>Either all are written or none is, and you can undo it, even after a restart. No infrastructure and no state is touched.</source>
        <translation>すべて書き込むか、何も書き込まないかのどちらかです。再起動後でも元に戻せます。インフラストラクチャやステートには触れません。</translation>
    </message>
    <message>
        <source>Or leave the files as they are</source>
        <translation>ファイルを変更しない場合</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>パッチとして保存…</translation>
    </message>
    <message>
        <source>For the authors of a module</source>
        <translation>モジュールの作者向け</translation>
    </message>
    <message>
        <source>%1 is downloaded or lies outside the folder, so it is not edited here.</source>
        <translation>%1 はダウンロードされたものかフォルダーの外にあるため、ここでは編集しません。</translation>
    </message>
    <message>
        <source>Save Its Patch…</source>
        <translation>そのパッチを保存…</translation>
    </message>
    <message>
        <source>Save Patch</source>
        <translation>パッチを保存</translation>
    </message>
    <message>
        <source>Patch (*.patch)</source>
        <translation>パッチ (*.patch)</translation>
    </message>
    <message>
        <source>Saved as %1. Use it with &quot;git apply&quot; in %2. It holds the files&apos; true text, with nothing masked.</source>
        <translation>%1 に保存しました。%2 で「git apply」を使って適用してください。ファイルの内容がそのまま含まれ、マスクはされていません。</translation>
    </message>
</context>
<context>
    <name>faultline::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>faultline::ChangeBlock</name>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>先頭に戻る</translation>
    </message>
    <message numerus="yes">
        <source>Next page (%Ln more line(s))</source>
        <translation>
            <numerusform>次のページ (残り %Ln 行)</numerusform>
        </translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>置換を強制</translation>
    </message>
</context>
<context>
    <name>faultline::ChangePane</name>
    <message>
        <source>Change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Choose a resource to see what changes in it.</source>
        <translation>リソースを選ぶと、その変更内容が表示されます。</translation>
    </message>
    <message>
        <source>The input lists no attributes here. From 0.12 on, you get them by adding what `terraform show -json` makes of the saved plan.</source>
        <translation>入力にはこのリソースの属性がありません。0.12 以降では、保存したプランを `terraform show -json` で変換して追加すると表示できます。</translation>
    </message>
    <message>
        <source>Deleted outside of Terraform</source>
        <translation>Terraform の外部で削除</translation>
    </message>
    <message>
        <source>Changed outside of Terraform</source>
        <translation>Terraform の外部で変更</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>%L1 行目</translation>
    </message>
    <message>
        <source>Go to its cause</source>
        <translation>原因へ移動</translation>
    </message>
    <message numerus="yes">
        <source>Replacing it probably brings about %Ln more change(s):</source>
        <translation>
            <numerusform>この置換により、さらに %Ln 件の変更が生じると思われます:</numerusform>
        </translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>ほか %L1 件</translation>
    </message>
</context>
<context>
    <name>faultline::ClosingPage</name>
    <message>
        <source>What to do next</source>
        <translation>次にすること</translation>
    </message>
    <message>
        <source>Undo the Edits</source>
        <translation>編集を元に戻す</translation>
    </message>
    <message>
        <source>Read the change, and commit it.</source>
        <translation>変更内容を確認して、コミットします。</translation>
    </message>
    <message>
        <source>Plan, and check that nothing is replaced or destroyed that you want to keep.</source>
        <translation>plan を実行し、残したいものが置換や削除の対象になっていないことを確認します。</translation>
    </message>
    <message>
        <source>Apply again. What the failed run completed is in the state, so only the rest is done.</source>
        <translation>もう一度 apply します。失敗した実行で完了した分はステートに記録されているため、残りだけが実行されます。</translation>
    </message>
    <message>
        <source>If the run fails again, drop its output on Faultline.</source>
        <translation>また失敗したら、その出力を Faultline にドロップしてください。</translation>
    </message>
    <message>
        <source>Changed your mind?</source>
        <translation>取り消したいときは</translation>
    </message>
    <message>
        <source>Undo restores the files, unless you have edited them since. It is also in the Edit menu.</source>
        <translation>その後ファイルを編集していなければ、元に戻せます。[編集] メニューからも実行できます。</translation>
    </message>
    <message>
        <source>The edits are undone: the files are as they were.</source>
        <translation>編集を元に戻しました。ファイルは以前の状態です。</translation>
    </message>
</context>
<context>
    <name>faultline::ComparisonButton</name>
    <message>
        <source>What became of the findings of the run before</source>
        <translation>前回の実行の検出結果のその後</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>解消 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新規 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remaining</source>
        <translation>
            <numerusform>継続 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not reached</source>
        <translation>
            <numerusform>未到達 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Since run %L1: %2</source>
        <translation>実行 %L1 との比較: %2</translation>
    </message>
</context>
<context>
    <name>faultline::DiffPage</name>
    <message>
        <source>Review the edits</source>
        <translation>編集内容を確認する</translation>
    </message>
    <message>
        <source>Working out the edits…</source>
        <translation>編集内容を計算しています…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s). Nothing is written yet.</source>
        <translation>
            <numerusform>編集は %Ln 件です。まだ何も書き込んでいません。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is in the module %1, which is not edited here. You can save it as a patch.</source>
        <translation>これはモジュール %1 内にあり、ここでは編集しません。パッチとして保存できます。</translation>
    </message>
</context>
<context>
    <name>faultline::ExchangeList</name>
    <message>
        <source>Show secrets</source>
        <translation>シークレットを表示</translation>
    </message>
    <message>
        <source>No request logged</source>
        <translation>リクエストの記録なし</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>%L1 行目</translation>
    </message>
    <message>
        <source>The log does not pair them, so the response may be for:</source>
        <translation>ログでは対応付けられていないため、次のリクエストへのレスポンスの可能性もあります:</translation>
    </message>
    <message>
        <source>Request and headers</source>
        <translation>リクエストとヘッダー</translation>
    </message>
    <message>
        <source>Bodies and headers</source>
        <translation>本文とヘッダー</translation>
    </message>
    <message>
        <source>The rest is in the log</source>
        <translation>続きはログにあります</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>レスポンス</translation>
    </message>
</context>
<context>
    <name>faultline::ExportDialog</name>
    <message>
        <source>&amp;Save As…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>faultline::FilterBar</name>
    <message>
        <source>Filter by level</source>
        <translation>レベルで絞り込み</translation>
    </message>
    <message>
        <source>Hides TF_LOG records below a level. Console output always stays.</source>
        <translation>指定したレベル未満の TF_LOG レコードを隠します。コンソール出力は常に表示されます。</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべてのレベル</translation>
    </message>
    <message>
        <source>Debug and up</source>
        <translation>Debug 以上</translation>
    </message>
    <message>
        <source>Info and up</source>
        <translation>Info 以上</translation>
    </message>
    <message>
        <source>Warnings and up</source>
        <translation>警告以上</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Filter by resource</source>
        <translation>リソースで絞り込み</translation>
    </message>
    <message>
        <source>Shows only what names this resource. Pick one, or type a name and press Enter.</source>
        <translation>このリソースに触れている行だけを表示します。一覧から選ぶか、名前を入力して Enter キーを押してください。</translation>
    </message>
    <message>
        <source>All resources</source>
        <translation>すべてのリソース</translation>
    </message>
</context>
<context>
    <name>faultline::FindBar</name>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Match Case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Close the Find Bar</source>
        <translation>検索バーを閉じる</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Matching lines: %L1</source>
        <translation>一致した行: %L1</translation>
    </message>
    <message>
        <source>Searching… %1%, matching lines so far: %L2</source>
        <translation>検索中… %1%、現在までに一致した行: %L2</translation>
    </message>
</context>
<context>
    <name>faultline::FindingChanges</name>
    <message>
        <source>and %L1 more in the Plan tab</source>
        <translation>ほか %L1 件は [プラン] タブにあります</translation>
    </message>
</context>
<context>
    <name>faultline::FindingSheet</name>
    <message>
        <source>In the source</source>
        <translation>ソース内の箇所</translation>
    </message>
    <message>
        <source>Where to edit</source>
        <translation>編集する箇所</translation>
    </message>
    <message>
        <source>What leads there</source>
        <translation>そこに至る経路</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変更された内容</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>No rule knows this</source>
        <translation>該当するルールなし</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>Coming next: the source shows this error, and the run has not reached it yet.</source>
        <translation>今後発生: ソースにこのエラーがありますが、実行はまだそこに到達していません。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Inferred, not shown by the log</source>
        <translation>推定 (ログには記録なし)</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Lines of the log</source>
        <translation>ログの該当行</translation>
    </message>
    <message>
        <source>Source, as the log quotes it</source>
        <translation>ログに引用されたソース</translation>
    </message>
    <message>
        <source>The log says line %1; the file has changed.</source>
        <translation>ログでは %1 行目ですが、ファイルは変更されています。</translation>
    </message>
    <message>
        <source>What failed</source>
        <translation>失敗したもの</translation>
    </message>
    <message>
        <source>What it blocked</source>
        <translation>ブロックされたもの</translation>
    </message>
    <message>
        <source>Blocked by this run&apos;s failures</source>
        <translation>この実行の失敗でブロックされたもの</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
</context>
<context>
    <name>faultline::FindingsModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>Coming next</source>
        <translation>今後発生</translation>
    </message>
</context>
<context>
    <name>faultline::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>検出結果</translation>
    </message>
    <message>
        <source>No errors or warnings were found.</source>
        <translation>エラーや警告は見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>faultline::FixWizard</name>
    <message>
        <source>Walkthrough</source>
        <translation>手順ガイド</translation>
    </message>
    <message>
        <source>Guided Fix</source>
        <translation>修正ガイド</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>faultline::Fixing</name>
    <message>
        <source>Fi&amp;x…</source>
        <translation>修正(&amp;X)…</translation>
    </message>
    <message>
        <source>Fix A&amp;ll…</source>
        <translation>すべて修正(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Fix</source>
        <translation>最後の修正を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>An Unfinished Fix</source>
        <translation>未完了の修正</translation>
    </message>
    <message>
        <source>&amp;Walk Through…</source>
        <translation>手順ガイド(&amp;W)…</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Walk Through…</source>
        <translation>手順ガイド…</translation>
    </message>
    <message>
        <source>No edit mends any of these findings. Each has its own steps.</source>
        <translation>編集で直せる検出結果はありません。それぞれの手順に従ってください。</translation>
    </message>
</context>
<context>
    <name>faultline::GanttChart</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>faultline::GraphCanvas</name>
    <message>
        <source>Dependency graph</source>
        <translation>依存関係グラフ</translation>
    </message>
</context>
<context>
    <name>faultline::GraphPage</name>
    <message>
        <source>Drawing the graph…</source>
        <translation>グラフを描画しています…</translation>
    </message>
    <message>
        <source>No graph to show</source>
        <translation>表示するグラフがありません</translation>
    </message>
    <message>
        <source>Add the module folder, plan JSON or a trace to see what depends on what, and what a failure blocked. To record a trace:</source>
        <translation>モジュールフォルダー、プラン JSON、またはトレースを追加すると、依存関係と、失敗でブロックされたものがわかります。トレースを記録するには:</translation>
    </message>
    <message>
        <source>Show in &amp;Log</source>
        <translation>ログで表示(&amp;L)</translation>
    </message>
    <message>
        <source>Show in &amp;Source</source>
        <translation>ソースで表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show What Is &amp;Around It</source>
        <translation>周辺を表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折りたたむ(&amp;F)</translation>
    </message>
    <message>
        <source>Part of the graph</source>
        <translation>グラフの表示範囲</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>全体を表示(&amp;T)</translation>
    </message>
    <message>
        <source>U&amp;nfold All</source>
        <translation>すべて展開(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Folding</source>
        <translation>折りたたみをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Variables, Providers and Bookkeeping</source>
        <translation>変数、プロバイダー、内部ステップを表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Export Graph…</source>
        <translation>グラフをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>The cycle</source>
        <translation>循環部分</translation>
    </message>
    <message>
        <source>Around the failure</source>
        <translation>失敗箇所の周辺</translation>
    </message>
    <message>
        <source>Around one node</source>
        <translation>ノードの周辺</translation>
    </message>
    <message>
        <source>Whole graph</source>
        <translation>グラフ全体</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>グラフをエクスポート</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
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
        <translation>シークレットをマスクして、グラフを %1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>faultline::GraphSearch</name>
    <message>
        <source>Find a resource</source>
        <translation>リソースを検索</translation>
    </message>
    <message>
        <source>Find a Resource</source>
        <translation>リソースを検索</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 件</translation>
    </message>
</context>
<context>
    <name>faultline::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Log Folder</source>
        <translation>Faultline のログフォルダーを開く(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>Faultline について(&amp;A)</translation>
    </message>
    <message>
        <source>The folder of Faultline&apos;s own log, %1, can&apos;t be opened.</source>
        <translation>Faultline 自身のログのフォルダー %1 を開けません。</translation>
    </message>
    <message>
        <source>About Faultline</source>
        <translation>Faultline について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Faultline %1&lt;/h3&gt;&lt;p&gt;Shows why a Terraform or OpenTofu run failed, and what to do about it. It works offline: your logs never leave this computer.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. Built with Qt %2 and KSyntaxHighlighting.&lt;/p&gt;&lt;p&gt;The translations were made by a language model.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Faultline %1&lt;/h3&gt;&lt;p&gt;Terraform や OpenTofu の実行が失敗した原因と対処方法を示します。オフラインで動作し、ログがこのコンピューターの外に出ることはありません。&lt;/p&gt;&lt;p&gt;GNU General Public License バージョン 3 以降に基づくフリーソフトウェアです。Qt %2 と KSyntaxHighlighting を使用しています。&lt;/p&gt;&lt;p&gt;翻訳は言語モデルによるものです。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>faultline::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Summary of the run</source>
        <translation>実行の概要</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unfinished where the log stops</source>
        <translation>ログの終端で未完了</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>faultline::Investigation</name>
    <message>
        <source>There is no text or file to paste. Copy the output of a run first.</source>
        <translation>貼り付けるテキストやファイルがありません。先に実行の出力をコピーしてください。</translation>
    </message>
</context>
<context>
    <name>faultline::LegendView</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
</context>
<context>
    <name>faultline::LoadChart</name>
    <message>
        <source>Operations at once</source>
        <translation>同時実行数</translation>
    </message>
    <message numerus="yes">
        <source>At most %n</source>
        <translation>
            <numerusform>最大 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::LogDialog</name>
    <message>
        <source>Export Redacted Log</source>
        <translation>マスク済みログをエクスポート</translation>
    </message>
    <message>
        <source>&amp;Log:</source>
        <translation>ログ(&amp;L):</translation>
    </message>
</context>
<context>
    <name>faultline::LogPage</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>前の検出結果(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>次の検出結果(&amp;N)</translation>
    </message>
    <message>
        <source>The text of a plan JSON is not shown, as it holds sensitive values. See the Plan tab.</source>
        <translation>プラン JSON には機密の値が含まれるため、テキストは表示しません。[プラン] タブを参照してください。</translation>
    </message>
    <message>
        <source>Filtering… %1%</source>
        <translation>絞り込み中… %1%</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>ログファイル</translation>
    </message>
    <message>
        <source>The log can&apos;t be filtered: %1</source>
        <translation>ログを絞り込めません: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines</source>
        <translation>%L2 行中 %L1 行</translation>
    </message>
</context>
<context>
    <name>faultline::MainWindow</name>
    <message>
        <source>&amp;Open Log…</source>
        <translation>ログを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Module Folder…</source>
        <translation>モジュールフォルダーを開く(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Paste Log</source>
        <translation>ログを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>デモを試す(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>ドロップしたテキスト</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Open Log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Open Module Folder</source>
        <translation>モジュールフォルダーを開く</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more notice(s).</source>
        <translation>
            <numerusform>ほかに %Ln 件の通知があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>F&amp;ollow the Log</source>
        <translation>ログを追跡(&amp;O)</translation>
    </message>
    <message>
        <source>Start of the log</source>
        <translation>ログの先頭</translation>
    </message>
</context>
<context>
    <name>faultline::MaskingPanel</name>
    <message>
        <source>What will be masked</source>
        <translation>マスクされる内容</translation>
    </message>
    <message>
        <source>For posting in &amp;public: also account ids, e-mail and IP addresses, host names</source>
        <translation>公開用: アカウント ID、メール、IP アドレス、ホスト名も対象(&amp;P)</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Recognised by</source>
        <translation>判定の根拠</translation>
    </message>
    <message>
        <source>Looking for secrets…</source>
        <translation>シークレットを探しています…</translation>
    </message>
    <message>
        <source>Its form</source>
        <translation>値の形式</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>何も見つかりませんでした。</translation>
    </message>
    <message>
        <source>Values found: %L1.</source>
        <translation>見つかった値: %L1 件。</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>最初の %L1 件を表示しています。</translation>
    </message>
    <message>
        <source>User names in home folders are masked too. A secret with no known form and no telling name stays, so read the result before you share it.</source>
        <translation>ホームフォルダー内のユーザー名もマスクします。形式からも名前からも判別できないシークレットは残るため、共有する前に結果を確認してください。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Token or API key</source>
        <translation>トークンまたは API キー</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>秘密鍵</translation>
    </message>
    <message>
        <source>Access key id</source>
        <translation>アクセスキー ID</translation>
    </message>
    <message>
        <source>Cookie</source>
        <translation>Cookie</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Sensitive value</source>
        <translation>機密の値</translation>
    </message>
    <message>
        <source>Account id</source>
        <translation>アカウント ID</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>メールアドレス</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP アドレス</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>ホスト名</translation>
    </message>
</context>
<context>
    <name>faultline::Minimap</name>
    <message>
        <source>Overview of the graph</source>
        <translation>グラフの全体図</translation>
    </message>
</context>
<context>
    <name>faultline::ModuleTreeModel</name>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::OperationsModel</name>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>faultline::OptionsPage</name>
    <message>
        <source>Choose how to fix it</source>
        <translation>修正方法を選ぶ</translation>
    </message>
    <message>
        <source>With no edit chosen, the next page has the steps to take by hand.</source>
        <translation>編集を選ばない場合は、次のページに手作業の手順が表示されます。</translation>
    </message>
</context>
<context>
    <name>faultline::PlanPage</name>
    <message>
        <source>This run shows no plan</source>
        <translation>この実行にはプランがありません</translation>
    </message>
    <message>
        <source>A trace has none. Add the console output of `plan` or `apply`, or a saved plan as JSON:</source>
        <translation>トレースにはプランが含まれません。`plan` や `apply` のコンソール出力か、保存したプランの JSON を追加してください:</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>This run found that the infrastructure matches the configuration.</source>
        <translation>この実行では、インフラストラクチャは構成と一致していました。</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>予定されている変更</translation>
    </message>
    <message>
        <source>Go to the next resource that holds data and is destroyed or replaced</source>
        <translation>データを保持し、削除または置換される次のリソースへ移動</translation>
    </message>
    <message>
        <source>Filter by address</source>
        <translation>アドレスで絞り込み</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>変更なしも表示</translation>
    </message>
    <message numerus="yes">
        <source>Destroys %Ln store(s) of data</source>
        <translation>
            <numerusform>データストア %Ln 個を削除</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ProblemPage</name>
    <message>
        <source>What went wrong</source>
        <translation>何が起きたか</translation>
    </message>
    <message>
        <source>An edit can mend these</source>
        <translation>編集で直せるもの</translation>
    </message>
</context>
<context>
    <name>faultline::ProgressRow</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>faultline::RepairCard</name>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln か所</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has not reached it yet</source>
        <translation>実行はまだここに到達していません</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Safe: it keeps the intent</source>
        <translation>安全: 意図は変わりません</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>要確認</translation>
    </message>
</context>
<context>
    <name>faultline::ReportDialog</name>
    <message>
        <source>HTML page, for a ticket or an e-mail</source>
        <translation>HTML ページ (チケットやメール向け)</translation>
    </message>
    <message>
        <source>Markdown, for a pull request</source>
        <translation>Markdown (プルリクエスト向け)</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>JSON, for scripts</source>
        <translation>JSON (スクリプト向け)</translation>
    </message>
    <message>
        <source>SARIF, for code scanning</source>
        <translation>SARIF (コードスキャン向け)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>レポートをエクスポート</translation>
    </message>
    <message>
        <source>&amp;All findings</source>
        <translation>すべての検出結果(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>検出結果</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>&amp;Log excerpts</source>
        <translation>ログの抜粋(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;ource lines</source>
        <translation>ソースの行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;HTTP exchanges</source>
        <translation>HTTP 通信(&amp;H)</translation>
    </message>
    <message>
        <source>Proposed &amp;diffs</source>
        <translation>修正案の差分(&amp;D)</translation>
    </message>
    <message>
        <source>Lists of &amp;resources</source>
        <translation>リソースの一覧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>タイムライン(&amp;T)</translation>
    </message>
    <message>
        <source>Pla&amp;nned changes</source>
        <translation>予定されている変更(&amp;N)</translation>
    </message>
</context>
<context>
    <name>faultline::ResultsPage</name>
    <message>
        <source>No log is open</source>
        <translation>ログが開かれていません</translation>
    </message>
    <message>
        <source>Drop or paste the output of a run to join its errors to this module. To record one:</source>
        <translation>実行の出力をドロップするか貼り付けると、エラーをこのモジュールと対応付けます。出力を記録するには:</translation>
    </message>
    <message>
        <source>No module folder is open</source>
        <translation>モジュールフォルダーが開かれていません</translation>
    </message>
    <message>
        <source>Drop the folder that holds the `.tf` files. Each error then leads to the line that must change, and Faultline looks for the faults that the run has not reached yet.</source>
        <translation>`.tf` ファイルのあるフォルダーをドロップしてください。各エラーから変更すべき行へ移動でき、実行がまだ到達していない問題も Faultline が探します。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Next P&amp;ane</source>
        <translation>次のペイン(&amp;A)</translation>
    </message>
</context>
<context>
    <name>faultline::RuleBrowser</name>
    <message>
        <source>Loading the rules…</source>
        <translation>ルールを読み込んでいます…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Search by error text, category or rule name</source>
        <translation>エラーの文面、カテゴリ、ルール名で検索</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>ルールを検索</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s). Add your own in %1.</source>
        <translation>
            <numerusform>ルールは %Ln 件です。独自のルールは %1 に追加できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule matches. Try fewer words, or add your own rule in %1.</source>
        <translation>一致するルールがありません。語句を減らすか、独自のルールを %1 に追加してください。</translation>
    </message>
</context>
<context>
    <name>faultline::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.
The translations were made by a language model.</source>
        <translation>言語の変更は次回の起動時に反映されます。
翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 ポイント</translation>
    </message>
    <message>
        <source>The desktop&apos;s; or such as %1</source>
        <translation>システムの既定。例: %1</translation>
    </message>
    <message>
        <source>terraform or tofu, from PATH</source>
        <translation>PATH 上の terraform または tofu</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>フォント(&amp;F):</translation>
    </message>
    <message>
        <source>Font &amp;size:</source>
        <translation>フォントサイズ(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Editor command:</source>
        <translation>エディターのコマンド(&amp;E):</translation>
    </message>
    <message>
        <source>Terraform &amp;program:</source>
        <translation>Terraform のプログラム(&amp;P):</translation>
    </message>
</context>
<context>
    <name>faultline::Sharing</name>
    <message>
        <source>&amp;Export Report…</source>
        <translation>レポートをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Redacted Lo&amp;g…</source>
        <translation>マスク済みログをエクスポート(&amp;G)…</translation>
    </message>
    <message>
        <source>Copy Fin&amp;ding</source>
        <translation>検出結果をコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown としてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>%1-report</source>
        <translation>%1-report</translation>
    </message>
    <message>
        <source>%1-redacted</source>
        <translation>%1-redacted</translation>
    </message>
    <message>
        <source>Log (*.log)</source>
        <translation>ログ (*.log)</translation>
    </message>
    <message>
        <source>Masking secrets and saving…</source>
        <translation>シークレットをマスクして保存しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Saved as %1, with secrets masked.</source>
        <translation>シークレットをマスクして %1 に保存しました。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>No program could be started to show %1.</source>
        <translation>%1 を表示するプログラムを起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>faultline::Sheet</name>
    <message>
        <source>Show More (%L1 Left)</source>
        <translation>さらに表示 (残り %L1 件)</translation>
    </message>
    <message>
        <source>%L1.</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>Copy the code of step %L1</source>
        <translation>手順 %L1 のコードをコピー</translation>
    </message>
    <message>
        <source>Copy the command of step %L1</source>
        <translation>手順 %L1 のコマンドをコピー</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>ほか %L1 件</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Risk:</source>
        <translation>リスク:</translation>
    </message>
</context>
<context>
    <name>faultline::SideBySide</name>
    <message>
        <source>%1, before and after</source>
        <translation>%1 の変更前と変更後</translation>
    </message>
    <message>
        <source>%L1 more lines are not shown.</source>
        <translation>残りの %L1 行は表示されません。</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePage</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Show the Modules</source>
        <translation>モジュールを表示</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>エディターで開く(&amp;E)</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>モジュール</translation>
    </message>
</context>
<context>
    <name>faultline::StartPage</name>
    <message>
        <source>Drop a Terraform or OpenTofu log here</source>
        <translation>Terraform や OpenTofu のログをここにドロップ</translation>
    </message>
    <message>
        <source>Console output, a TF_LOG trace or a CI job&apos;s log, of any size.
Add the module folder to see the source lines. Nothing leaves this computer.</source>
        <translation>コンソール出力、TF_LOG のトレース、CI ジョブのログを、サイズを問わず開けます。
モジュールフォルダーを追加するとソースも表示します。データは外部に送信されません。</translation>
    </message>
    <message>
        <source>No log at hand?</source>
        <translation>手元にログがない場合は</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
</context>
<context>
    <name>faultline::TextPane</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>指定行へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>行を折り返す(&amp;W)</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>指定行へ移動</translation>
    </message>
    <message>
        <source>Line, from 1 to %L1:</source>
        <translation>行番号 (1～%L1):</translation>
    </message>
</context>
<context>
    <name>faultline::TextView</name>
    <message>
        <source>No line passes the filter.</source>
        <translation>条件に一致する行はありません。</translation>
    </message>
</context>
<context>
    <name>faultline::TimelinePage</name>
    <message>
        <source>Drawing the timeline…</source>
        <translation>タイムラインを描画しています…</translation>
    </message>
    <message>
        <source>No operations to show</source>
        <translation>表示する操作がありません</translation>
    </message>
    <message>
        <source>The log of an apply shows here which resources were slow. A trace or the `-json` stream adds clock times. To record a trace:</source>
        <translation>apply のログを開くと、時間のかかったリソースがここに表示されます。トレースや `-json` の出力があれば時刻もわかります。トレースを記録するには:</translation>
    </message>
    <message>
        <source>Rows of the timeline</source>
        <translation>タイムラインの行</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前別</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>%1で並べ替え</translation>
    </message>
</context>
<context>
    <name>faultline::ValidationPanel</name>
    <message>
        <source>Run This Command</source>
        <translation>このコマンドを実行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>It runs in %1, starts the providers that are installed there, and changes nothing.</source>
        <translation>%1 で実行し、そこにインストールされているプロバイダーを起動します。何も変更しません。</translation>
    </message>
    <message>
        <source>It can&apos;t be started: %1</source>
        <translation>起動できません: %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>It was stopped before it ended.</source>
        <translation>終了する前に停止されました。</translation>
    </message>
    <message>
        <source>The configuration is valid.</source>
        <translation>構成に問題はありません。</translation>
    </message>
    <message>
        <source>The validation failed.</source>
        <translation>検証に失敗しました。</translation>
    </message>
</context>
<context>
    <name>faultline::VerdictBar</name>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Following the log</source>
        <translation>ログを追跡中</translation>
    </message>
</context>
<context>
    <name>faultline::VerifyPage</name>
    <message>
        <source>Verify</source>
        <translation>検証する</translation>
    </message>
    <message>
        <source>Checking the folder again…</source>
        <translation>フォルダーを再検査しています…</translation>
    </message>
    <message>
        <source>The edits are written, and the source shows no fault any more.</source>
        <translation>編集を書き込みました。ソースに問題は残っていません。</translation>
    </message>
    <message>
        <source>The edits are written. The source still has findings.</source>
        <translation>編集を書き込みました。ソースにはまだ検出結果があります。</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>解消</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>継続</translation>
    </message>
    <message>
        <source>Only in the log, so only another run can tell</source>
        <translation>ログのみの問題 (再実行するまで確認できません)</translation>
    </message>
    <message>
        <source>Ask Terraform too</source>
        <translation>Terraform でも確認する</translation>
    </message>
    <message>
        <source>Neither `terraform` nor `tofu` was found. Name the program in the settings to run `validate` here.</source>
        <translation>`terraform` も `tofu` も見つかりません。ここで `validate` を実行するには、設定でプログラムを指定してください。</translation>
    </message>
</context>
<context>
    <name>faultline::VersionBar</name>
    <message>
        <source>Terraform version</source>
        <translation>Terraform のバージョン</translation>
    </message>
    <message>
        <source>Infer the version</source>
        <translation>バージョンを推定</translation>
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
        <translation>実施する手順</translation>
    </message>
    <message>
        <source>Faultline runs none of these commands. Copy them to your shell.</source>
        <translation>Faultline はこれらのコマンドを実行しません。シェルにコピーして使ってください。</translation>
    </message>
    <message>
        <source>Step %L1 is done</source>
        <translation>手順 %L1 は完了</translation>
    </message>
    <message numerus="yes">
        <source>This apply was partial: it completed %Ln resource(s), and nothing was rolled back. When the cause is mended, plan again and apply the rest.</source>
        <translation>
            <numerusform>この apply は途中まで実行されました。%Ln 個のリソースが完了しており、ロールバックはされていません。原因を解消したら、もう一度 plan して残りを apply してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
</context>
<context>
    <name>for-each-unknown</name>
    <message>
        <source>The keys of `for_each` are known only after apply</source>
        <translation>`for_each` のキーが apply 後にしか確定しません</translation>
    </message>
    <message>
        <source>Keys become addresses, so the plan needs them; only the values may be unknown. In a set every element is a key, and an `if` on an unknown value hides all the keys.</source>
        <translation>キーはアドレスになるため、プランの時点で必要です。未確定でよいのは値だけです。セットではすべての要素がキーになり、未確定の値に対する `if` があるとすべてのキーが未確定になります。</translation>
    </message>
    <message>
        <source>Use a map with fixed keys, and put the new ids in its values. A resource that has `for_each` is such a map.</source>
        <translation>キーが固定のマップを使い、新しい ID は値のほうに入れます。`for_each` を持つリソースは、それ自体がそのようなマップです。</translation>
    </message>
    <message>
        <source>If the keys come from a data source, remove `depends_on` from it or from its module, so that it is read while planning.</source>
        <translation>キーがデータソースから来る場合は、そのデータソースやモジュールから `depends_on` を外し、プラン時に読み取られるようにします。</translation>
    </message>
    <message>
        <source>To get through once, apply the source of the keys with `{{tool}} apply -target=ADDRESS`, then apply the rest.</source>
        <translation>その場をしのぐには、キーの元になるリソースを `{{tool}} apply -target=ADDRESS` で先に適用し、その後で残りを適用します。</translation>
    </message>
</context>
<context>
    <name>legacy-count-unknown</name>
    <message>
        <source>`count` depends on something made in the same run</source>
        <translation>`count` が同じ実行で作られるものに依存しています</translation>
    </message>
    <message>
        <source>The plan must know how many instances there are. Up to 0.11, even the `length()` of a list is unknown when one of its elements is.</source>
        <translation>インスタンスの数はプランの時点で確定している必要があります。0.11 以前では、要素が 1 つでも未確定だと、リストの `length()` も未確定になります。</translation>
    </message>
    <message>
        <source>Apply what the count depends on first, with `terraform apply -target=ADDRESS`, then apply the rest.</source>
        <translation>count の依存先を `terraform apply -target=ADDRESS` で先に適用し、その後で残りを適用します。</translation>
    </message>
    <message>
        <source>For a lasting fix, pass the number as a variable of its own, or keep those resources in a separate state that is applied earlier.</source>
        <translation>恒久的に直すには、個数を専用の変数で渡すか、それらのリソースを先に適用する別のステートに分けます。</translation>
    </message>
</context>
<context>
    <name>legacy-join-needs-list</name>
    <message>
        <source>`join` is given strings instead of one list</source>
        <translation>`join` に 1 つのリストではなく文字列が渡されています</translation>
    </message>
    <message>
        <source>`join` takes a separator and a list. It does not gather separate arguments, and a reference without `.*.` is one string.</source>
        <translation>`join` は区切り文字とリストを受け取ります。個別の引数をまとめることはなく、`.*.` のない参照は 1 つの文字列です。</translation>
    </message>
    <message>
        <source>Wrap the strings in `list(...)`; from 0.12, in `[...]`.</source>
        <translation>文字列を `list(...)` で囲みます。0.12 以降では `[...]` を使います。</translation>
    </message>
    <message>
        <source>Do not move the references into a variable&apos;s default as quoted names. Those are plain text: the result would never change, and the dependencies would be lost.</source>
        <translation>参照を引用符付きの名前にして変数の既定値へ移してはいけません。ただのテキストになるため、結果は変化せず、依存関係も失われます。</translation>
    </message>
</context>
<context>
    <name>legacy-module-argument-missing</name>
    <message>
        <source>The call of module {{module}} leaves out required arguments</source>
        <translation>モジュール {{module}} の呼び出しに必須の引数がありません</translation>
    </message>
    <message>
        <source>The module declares {{all_name}} without a default. A module does not inherit its caller&apos;s variables, nor values from `.tfvars` files.</source>
        <translation>このモジュールは {{all_name}} を既定値なしで宣言しています。モジュールは、呼び出し側の変数も `.tfvars` ファイルの値も引き継ぎません。</translation>
    </message>
    <message>
        <source>Set {{all_name}} in the `module &quot;{{module}}&quot;` block.</source>
        <translation>`module &quot;{{module}}&quot;` ブロックで {{all_name}} を設定します。</translation>
    </message>
    <message>
        <source>If the call used to work, the module has changed: pin its `version` or `?ref=`, and compare its variables with the call.</source>
        <translation>以前は動いていたなら、モジュールが変更されています。`version` や `?ref=` で固定し、モジュールの変数と呼び出しを比較します。</translation>
    </message>
</context>
<context>
    <name>legacy-module-version-variable</name>
    <message>
        <source>Module {{module}} has a variable with the reserved name `version`</source>
        <translation>モジュール {{module}} に予約名 `version` の変数があります</translation>
    </message>
    <message>
        <source>From 0.11, `version` in a `module` block selects a registry release and is not passed in, so a variable of that name never gets a value.</source>
        <translation>0.11 以降、`module` ブロックの `version` はレジストリのリリースを選ぶもので、モジュールには渡されません。そのため、この名前の変数には値が入りません。</translation>
    </message>
    <message>
        <source>Rename the variable in the module, for example to `release_version`, along with each `var.version` and the argument in the call. Adding `version =` to the call does not help.</source>
        <translation>モジュール内の変数名を `release_version` などに変え、すべての `var.version` と呼び出し側の引数も合わせて変更します。呼び出しに `version =` を追加しても解決しません。</translation>
    </message>
    <message>
        <source>If the module is not yours, move its `source` to a revision made for 0.11, then run `terraform init -upgrade`.</source>
        <translation>他者のモジュールなら、`source` を 0.11 対応のリビジョンに変えてから `terraform init -upgrade` を実行します。</translation>
    </message>
</context>
<context>
    <name>legacy-output-needs-splat</name>
    <message>
        <source>Outputs read counted resources as if there were one instance</source>
        <translation>出力が count 付きのリソースを単一のインスタンスとして参照しています</translation>
    </message>
    <message>
        <source>`count` is set on {{all_target}}. The plain reference works while there is an instance, so this warning stops nothing; with a count of 0 it becomes an error.</source>
        <translation>{{all_target}} には `count` が設定されています。インスタンスがある間は通常の参照でも動くため、この警告で処理は止まりません。count が 0 になるとエラーになります。</translation>
    </message>
    <message>
        <source>Keep each output a single value that survives a count of 0.</source>
        <translation>各出力は、count が 0 でも成り立つ単一の値にします。</translation>
    </message>
    <message>
        <source>Use the bare `.*.` form only if the callers want a list: it changes the output&apos;s type.</source>
        <translation>`.*.` をそのまま使うのは、呼び出し側がリストを必要とする場合だけにします。出力の型が変わります。</translation>
    </message>
</context>
<context>
    <name>legacy-should-be-list</name>
    <message>
        <source>`{{name}}` is not seen as a list</source>
        <translation>`{{name}}` がリストとして認識されていません</translation>
    </message>
    <message>
        <source>Either the value is one string, or it is a list that is unknown at plan time, which Terraform 0.11 and older check as if it were a string.</source>
        <translation>値が 1 つの文字列であるか、プラン時に未確定のリストです。Terraform 0.11 以前は、後者も文字列として検査します。</translation>
    </message>
    <message>
        <source>If the value has no brackets, add them. In these versions a list inside brackets is flattened.</source>
        <translation>値に角かっこがなければ追加します。これらのバージョンでは、角かっこ内のリストは平坦化されます。</translation>
    </message>
    <message>
        <source>If they are already there, more will not help. Make the value known: build it from variables, or apply the resources it comes from first with `-target`.</source>
        <translation>すでにある場合、増やしても解決しません。値を確定させてください。変数から組み立てるか、元になるリソースを `-target` で先に適用します。</translation>
    </message>
</context>
<context>
    <name>legacy-triggers-not-strings</name>
    <message>
        <source>`triggers` is given a list or map where it takes strings</source>
        <translation>文字列を取る `triggers` にリストかマップが渡されています</translation>
    </message>
    <message>
        <source>`triggers` is a map of strings, compared between runs to decide on replacement.{{#name}} The value of {{all_name}} is not a string.{{/name}}</source>
        <translation>`triggers` は文字列のマップで、実行ごとに比較して置換するかどうかを決めます。{{#name}}{{all_name}} の値は文字列ではありません。{{/name}}</translation>
    </message>
    <message>
        <source>Turn each such value into one string.</source>
        <translation>そのような値をそれぞれ 1 つの文字列にします。</translation>
    </message>
    <message>
        <source>Do not add brackets, which leaves it a list, and do not delete the trigger: the provisioners would no longer run when the value changes.</source>
        <translation>角かっこを足してもリストのままです。トリガーも削除しないでください。値が変わってもプロビジョナーが実行されなくなります。</translation>
    </message>
</context>
<context>
    <name>legacy-untyped-variable</name>
    <message>
        <source>Variables that count as strings are given a {{got}}</source>
        <translation>文字列として扱われる変数に {{got}} が渡されています</translation>
    </message>
    <message>
        <source>Up to 0.11, a variable with neither a `type` nor a {{got}} as its default is a string. That affects {{all_name}}{{#module}}, in {{all_module}}{{/module}}.</source>
        <translation>0.11 以前では、`type` も {{got}} の既定値もない変数は文字列になります。該当するのは{{#module}} {{all_module}} の{{/module}} {{all_name}} です。</translation>
    </message>
    <message>
        <source>Declare the type in the module that receives the value.</source>
        <translation>値を受け取る側のモジュールで型を宣言します。</translation>
    </message>
    <message>
        <source>For a downloaded module, make the change at its source or in a fork, then run `terraform get -update`; edits under `.terraform` are lost.</source>
        <translation>ダウンロードしたモジュールは、取得元かフォークで変更してから `terraform get -update` を実行します。`.terraform` 以下での編集は失われます。</translation>
    </message>
    <message>
        <source>If the module really wants one string, because it calls `split()` on it, pass `join(&quot;,&quot;, ...)` instead.</source>
        <translation>モジュールが `split()` を使っていて本当に 1 つの文字列を求めている場合は、代わりに `join(&quot;,&quot;, ...)` を渡します。</translation>
    </message>
</context>
<context>
    <name>local-exec-command-missing</name>
    <message>
        <source>local-exec cannot find {{#program}}{{program}}{{/program}}{{^program}}its command{{/program}}</source>
        <translation>local-exec で{{#program}} {{program}} {{/program}}{{^program}}コマンド{{/program}}が見つかりません</translation>
    </message>
    <message>
        <source>The command runs on the machine that runs {{product}}, through `/bin/sh` or Windows&apos; `cmd`, without your shell&apos;s profile. CI images and remote workers have few tools.</source>
        <translation>コマンドは {{product}} を実行しているマシン上で、`/bin/sh` (Windows では `cmd`) を通して、シェルのプロファイルなしで実行されます。CI のイメージやリモートワーカーには、ツールがほとんど入っていません。</translation>
    </message>
    <message>
        <source>Install the program there, or give its full path. Refer to your own scripts through `${path.module}`.</source>
        <translation>そのマシンにプログラムをインストールするか、フルパスを指定します。自作のスクリプトは `${path.module}` を使って参照します。</translation>
    </message>
    <message>
        <source>For bash or PowerShell syntax, set `interpreter`, for example `[&quot;bash&quot;, &quot;-c&quot;]`. A script with CRLF line ends fails in this way too.</source>
        <translation>bash や PowerShell の構文を使う場合は、`interpreter` に `[&quot;bash&quot;, &quot;-c&quot;]` などを設定します。改行が CRLF のスクリプトも同じように失敗します。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows why a Terraform or OpenTofu run failed.</source>
        <translation>Terraform や OpenTofu の実行が失敗した原因を示します。</translation>
    </message>
    <message>
        <source>A log, an archive, a module folder, or - for standard input.</source>
        <translation>ログ、アーカイブ、モジュールフォルダー、または標準入力を表す -。</translation>
    </message>
</context>
<context>
    <name>module-git-failed</name>
    <message>
        <source>git failed while fetching a module</source>
        <translation>モジュールの取得中に git が失敗しました</translation>
    </message>
    <message>
        <source>The failure is git&apos;s own{{#complaint}} (`{{complaint}}`){{/complaint}}, in a clone under `.terraform/modules`. The module&apos;s code has not been read yet.</source>
        <translation>`.terraform/modules` 以下のクローンで起きた git 自体のエラー{{#complaint}} (`{{complaint}}`) {{/complaint}}です。モジュールのコードはまだ読み込まれていません。</translation>
    </message>
    <message>
        <source>A half-finished earlier clone, two runs sharing the folder, or an old git are the usual reasons.</source>
        <translation>よくある原因は、途中で止まった以前のクローン、同じフォルダーを使う 2 つの実行、古い git です。</translation>
    </message>
    <message>
        <source>Clear the downloaded modules and fetch again.</source>
        <translation>ダウンロード済みのモジュールを削除して、取得し直します。</translation>
    </message>
    <message>
        <source>Discards any edits made inside the downloaded copies.</source>
        <translation>ダウンロード済みのコピーに加えた編集はすべて失われます。</translation>
    </message>
    <message>
        <source>If it stays, update git, and clone the same URL by hand to see its whole output.</source>
        <translation>解決しなければ git を更新し、同じ URL を手動でクローンして出力全体を確認します。</translation>
    </message>
</context>
<context>
    <name>module-not-installed</name>
    <message>
        <source>Modules are missing or out of date in this folder</source>
        <translation>このフォルダーのモジュールが未取得か、古くなっています</translation>
    </message>
    <message>
        <source>Each module call{{#name}}, here {{all_name}},{{/name}} must be recorded in `.terraform/modules`, even a local one. Adding or renaming a call, or changing its `source` or `version`, needs a new `init`.</source>
        <translation>モジュールの呼び出し{{#name}} (ここでは {{all_name}}) {{/name}}は、ローカルのものも含めて `.terraform/modules` に記録されている必要があります。呼び出しの追加や名前の変更、`source` や `version` の変更の後は、改めて `init` が必要です。</translation>
    </message>
    <message>
        <source>Install them. For `validate` alone, `-backend=false` spares the credentials.</source>
        <translation>モジュールをインストールします。`validate` だけなら、`-backend=false` を付ければ認証情報は不要です。</translation>
    </message>
    <message>
        <source>In CI, do so in the same job and folder as the failing command.</source>
        <translation>CI では、失敗するコマンドと同じジョブ、同じフォルダーで実行します。</translation>
    </message>
</context>
<context>
    <name>module-symlink-as-text</name>
    <message>
        <source>A symbolic link was checked out as a text file</source>
        <translation>シンボリックリンクがテキストファイルとしてチェックアウトされています</translation>
    </message>
    <message>
        <source>{{#path}}`{{path}}`{{/path}}{{^path}}The file{{/path}} begins with a dot, as a relative path does and no configuration can.</source>
        <translation>{{#path}}`{{path}}` {{/path}}{{^path}}このファイル{{/path}}の内容はドットで始まっています。相対パスならありえますが、構成ファイルではありえません。</translation>
    </message>
    <message>
        <source>It is a symbolic link in the repository. Where links are off, as by default on Windows, git writes the link&apos;s target as the file&apos;s text. The real file is fine.</source>
        <translation>リポジトリ上ではシンボリックリンクです。Windows の既定のようにリンクが無効な環境では、git はリンク先をファイルの内容として書き出します。本来のファイルに問題はありません。</translation>
    </message>
    <message>
        <source>Turn links on. Windows also needs Developer Mode or an elevated shell.</source>
        <translation>リンクを有効にします。Windows では、開発者モードか管理者権限のシェルも必要です。</translation>
    </message>
    <message>
        <source>Delete `.terraform/modules`, or clone your own repository afresh, and run `{{tool}} init`. Running under WSL works too.</source>
        <translation>`.terraform/modules` を削除するか自分のリポジトリをクローンし直して、`{{tool}} init` を実行します。WSL で実行する方法もあります。</translation>
    </message>
</context>
<context>
    <name>pem-content-expected</name>
    <message>
        <source>{{#name}}`{{name}}`{{/name}}{{^name}}A key or certificate{{/name}} does not hold PEM text</source>
        <translation>{{#name}}`{{name}}` {{/name}}{{^name}}鍵または証明書{{/name}}が PEM テキストではありません</translation>
    </message>
    <message>
        <source>The argument takes the content itself, from `-----BEGIN` to the `-----END` line.</source>
        <translation>この引数には、`-----BEGIN` から `-----END` の行までの内容そのものを渡します。</translation>
    </message>
    <message>
        <source>It was probably given a file&apos;s path, an empty default or Base64. When several resources fail alike, they share that input.</source>
        <translation>ファイルのパス、空の既定値、または Base64 が渡されたと思われます。複数のリソースが同じように失敗する場合は、同じ入力を共有しています。</translation>
    </message>
    <message>
        <source>Where the value enters the configuration, pass the file&apos;s content instead of its path.</source>
        <translation>値が構成に入る箇所で、パスではなくファイルの内容を渡します。</translation>
    </message>
    <message>
        <source>If it is content already, check that it is not empty and has real line breaks; decode Base64 with `base64decode()`.</source>
        <translation>すでに内容を渡している場合は、空でないことと、実際の改行が含まれていることを確認します。Base64 は `base64decode()` でデコードします。</translation>
    </message>
</context>
<context>
    <name>plugin-lost</name>
    <message>
        <source>{{#provider}}{{^several_provider}}The {{provider}}{{/several_provider}}{{#several_provider}}A{{/several_provider}}{{/provider}}{{^provider}}A{{/provider}} provider&apos;s process died during the run</source>
        <translation>{{#provider}}{{^several_provider}}{{provider}} {{/several_provider}}{{#several_provider}}いずれかの{{/several_provider}}{{/provider}}{{^provider}}いずれかの{{/provider}}プロバイダーのプロセスが実行中に終了しました</translation>
    </message>
    <message>
        <source>A provider is one process that serves all its resources. When it ends, every call in flight fails in this same way, so most of the resources named are bystanders. The reason is not in these errors.</source>
        <translation>プロバイダーは 1 つのプロセスですべてのリソースを処理します。それが終了すると処理中の呼び出しはすべて同じように失敗するため、名前の挙がったリソースの大半は巻き添えです。原因はこれらのエラーには現れていません。</translation>
    </message>
    <message>
        <source>It panicked, which a plain retry would only repeat, or the system killed it, usually for lack of memory.</source>
        <translation>パニックを起こしたか (再試行しても繰り返すだけです)、メモリ不足などでシステムに強制終了されたかのどちらかです。</translation>
    </message>
    <message>
        <source>Repeat the failing command with a debug log, and look in it for `panic:` or `signal: killed`. The log can hold secrets.</source>
        <translation>デバッグログを有効にして失敗したコマンドを再実行し、`panic:` や `signal: killed` を探します。ログにはシークレットが含まれることがあります。</translation>
    </message>
    <message>
        <source>For a panic, upgrade the provider or pin the last release that worked. For a kill, give the machine or container more memory, or lower `-parallelism`.</source>
        <translation>パニックなら、プロバイダーをアップグレードするか、最後に動いたリリースに固定します。強制終了なら、マシンやコンテナーのメモリを増やすか、`-parallelism` を下げます。</translation>
    </message>
    <message>
        <source>Objects that were being created may exist without being in the state: check before you apply again.</source>
        <translation>作成中だったオブジェクトは、ステートにないまま存在している可能性があります。再度 apply する前に確認してください。</translation>
    </message>
</context>
<context>
    <name>provider-block-version</name>
    <message>
        <source>A provider&apos;s `version` is set in its `provider` block</source>
        <translation>プロバイダーの `version` が `provider` ブロックに書かれています</translation>
    </message>
    <message>
        <source>The constraint still applies, but belongs in `required_providers`, next to the provider&apos;s source.</source>
        <translation>制約は引き続き有効ですが、本来は `required_providers` にプロバイダーの source と並べて書きます。</translation>
    </message>
    <message>
        <source>Move it there unchanged.</source>
        <translation>制約をそのままそこへ移します。</translation>
    </message>
    <message>
        <source>Delete `version` from the `provider` block, and the block too if it is then empty.</source>
        <translation>`provider` ブロックから `version` を削除します。ブロックが空になったら、ブロックも削除します。</translation>
    </message>
</context>
<context>
    <name>providers-not-installed</name>
    <message>
        <source>The providers have not been installed in this folder</source>
        <translation>このフォルダーにプロバイダーがインストールされていません</translation>
    </message>
    <message>
        <source>Only `init` selects and installs providers, into this folder&apos;s `.terraform` and for this platform. It has not run here, or the configuration has needed something new since.</source>
        <translation>プロバイダーを選んで、このフォルダーの `.terraform` にこのプラットフォーム用としてインストールするのは `init` だけです。ここではまだ実行されていないか、その後に構成が新しいものを必要とするようになりました。</translation>
    </message>
    <message>
        <source>Initialise. Add `-upgrade` if a version constraint has changed.</source>
        <translation>初期化します。バージョン制約を変更した場合は `-upgrade` を付けます。</translation>
    </message>
    <message>
        <source>In CI, run it in the same job and folder as the failing command: `.terraform` does not follow to the next job.</source>
        <translation>CI では、失敗するコマンドと同じジョブ、同じフォルダーで実行します。`.terraform` は次のジョブに引き継がれません。</translation>
    </message>
    <message>
        <source>{{#since_0_14}}Commit `.terraform.lock.hcl` if it changes.{{/since_0_14}}</source>
        <translation>{{#since_0_14}}`.terraform.lock.hcl` が変更されたらコミットします。{{/since_0_14}}</translation>
    </message>
</context>
<context>
    <name>reply-not-json</name>
    <message>
        <source>The API&apos;s reply was not JSON</source>
        <translation>API の応答が JSON ではありませんでした</translation>
    </message>
    <message>
        <source>The provider could not decode what it received{{#first}}: the text began with `{{first}}`{{/first}}. The message gives neither the body nor what the API did with the request.</source>
        <translation>プロバイダーは受信した内容をデコードできませんでした。{{#first}}テキストは `{{first}}` で始まっていました。{{/first}}応答の本文も、API がリクエストをどう処理したかも、メッセージからはわかりません。</translation>
    </message>
    <message>
        <source>{{#unavailable}}A reply that starts with S is probably the plain text &quot;Service Unavailable&quot;, sent by a gateway during a short outage.{{/unavailable}}{{^unavailable}}A gateway or proxy probably answered with plain text or nothing. If the resource takes a JSON string as an argument, that string may be at fault instead.{{/unavailable}}</source>
        <translation>{{#unavailable}}S で始まる応答は、短時間の障害中にゲートウェイが返すプレーンテキストの「Service Unavailable」と思われます。{{/unavailable}}{{^unavailable}}ゲートウェイかプロキシが、プレーンテキストまたは空の応答を返したと思われます。リソースが JSON 文字列を引数に取る場合は、その文字列が原因の可能性もあります。{{/unavailable}}</translation>
    </message>
    <message>
        <source>{{#deleting}}See in the service&apos;s console whether the objects still exist: the deletion may have gone through. Then run the same command again; no edit to the configuration helps.{{/deleting}}{{^deleting}}Run `{{tool}} plan` to see what was done, then run again.{{/deleting}}</source>
        <translation>{{#deleting}}サービスのコンソールで、オブジェクトがまだ存在するか確認します。削除は成功している可能性があります。その後、同じコマンドを再実行します。構成を編集しても解決しません。{{/deleting}}{{^deleting}}`{{tool}} plan` でどこまで実行されたかを確認してから、再実行します。{{/deleting}}</translation>
    </message>
    <message>
        <source>If it keeps failing, check the service&apos;s status page and any proxy, and read the reply itself: many providers log it at `TF_LOG=DEBUG`.</source>
        <translation>失敗が続く場合は、サービスのステータスページとプロキシを確認し、応答そのものを読みます。多くのプロバイダーは `TF_LOG=DEBUG` で応答を記録します。</translation>
    </message>
</context>
<context>
    <name>second-apply</name>
    <message>
        <source>One apply was not enough for {{address}}</source>
        <translation>{{address}} は 1 回の apply では収束しませんでした</translation>
    </message>
    <message>
        <source>An apply reported success, yet the next plan has new changes to {{#attribute}}{{all_attribute}}{{/attribute}}{{^attribute}}{{all_address}}{{/attribute}}, so this is not a perpetual diff. {{#replaced}}It takes out a stale value, which `{{replaced}}` had until that apply.{{/replaced}}</source>
        <translation>apply は成功しましたが、次のプランに {{#attribute}}{{all_attribute}}{{/attribute}}{{^attribute}}{{all_address}}{{/attribute}} への新しい変更があります。つまり、毎回出続ける差分ではありません。{{#replaced}}このプランは、その apply まで `{{replaced}}` が持っていた古い値を取り除きます。{{/replaced}}</translation>
    </message>
    <message>
        <source>Unless the configuration was edited in between, the first apply used stale values. Typically a data source was read before the resource that it depends on was changed or replaced, so what it fed was wrong until the second apply.</source>
        <translation>途中で構成を編集していなければ、最初の apply は古い値を使っています。典型的には、依存先のリソースが変更または置換される前にデータソースが読み取られ、2 回目の apply までその値が誤っていたというケースです。</translation>
    </message>
    <message>
        <source>Trace the changed value back. Where it passes through a data source that only renders text, such as `template_file` or a policy document, use {{#since_0_12}}`templatefile()` or `jsonencode()`{{/since_0_12}}{{^since_0_12}}a direct interpolation{{/since_0_12}} instead.</source>
        <translation>変更された値の出どころをたどります。`template_file` やポリシードキュメントなど、テキストを生成するだけのデータソースを経由している場合は、代わりに{{#since_0_12}} `templatefile()` や `jsonencode()` {{/since_0_12}}{{^since_0_12}}直接の補間{{/since_0_12}}を使います。</translation>
    </message>
    <message>
        <source>Where a data source looks up something that this configuration manages, refer to the resource itself.</source>
        <translation>この構成が管理しているものをデータソースで検索している箇所は、リソースを直接参照します。</translation>
    </message>
    <message>
        <source>{{^since_0_14}}Upgrade: from 0.14, data sources are read as part of the plan, and wait for the changes that they depend on.{{/since_0_14}}</source>
        <translation>{{^since_0_14}}アップグレードします。0.14 以降、データソースはプランの一部として読み取られ、依存先の変更を待ちます。{{/since_0_14}}</translation>
    </message>
    <message>
        <source>Until then, plan again after each apply. Status 2 means that changes are left.</source>
        <translation>それまでは、apply のたびに plan をやり直します。終了ステータス 2 は変更が残っていることを示します。</translation>
    </message>
</context>
<context>
    <name>source-provider-version</name>
    <message>
        <source>The version of provider `{{name}}` is set in its `provider` block</source>
        <translation>プロバイダー `{{name}}` のバージョンが `provider` ブロックに書かれています</translation>
    </message>
    <message>
        <source>That is deprecated since 0.14. Constraints belong in `required_providers`.</source>
        <translation>この書き方は 0.14 から非推奨です。制約は `required_providers` に書きます。</translation>
    </message>
    <message>
        <source>Move the constraint, and add the provider&apos;s `source` unless it is HashiCorp&apos;s.</source>
        <translation>制約を移し、HashiCorp 以外のプロバイダーなら `source` も追加します。</translation>
    </message>
</context>
<context>
    <name>source-undeclared-variable</name>
    <message>
        <source>`{{address}}` is not declared</source>
        <translation>`{{address}}` が宣言されていません</translation>
    </message>
    <message>
        <source>Each module needs its own `variable` block.{{#assigned}} {{assigned}} gives it a value, but that does not declare it.{{/assigned}}</source>
        <translation>`variable` ブロックはモジュールごとに必要です。{{#assigned}}{{assigned}} で値を与えていますが、それは宣言にはなりません。{{/assigned}}</translation>
    </message>
    <message>
        <source>{{#suggestion}}If you meant `{{suggestion}}`, write that.{{/suggestion}}{{#choices}}These are equally near, so choose the one you meant: {{choices}}.{{/choices}}</source>
        <translation>{{#suggestion}}`{{suggestion}}` のつもりなら、そう書き直します。{{/suggestion}}{{#choices}}同じくらい近い名前が複数あります。意図したものを選んでください: {{choices}}。{{/choices}}</translation>
    </message>
    <message>
        <source>To add the variable, declare it in this folder.</source>
        <translation>変数を追加するには、このフォルダー内で宣言します。</translation>
    </message>
</context>
<context>
    <name>state-lock-held</name>
    <message>
        <source>The state is locked by {{#holder}}{{holder}}{{/holder}}{{^holder}}another run{{/holder}}</source>
        <translation>ステートが{{#holder}} {{holder}} {{/holder}}{{^holder}}別の実行{{/holder}}によってロックされています</translation>
    </message>
    <message>
        <source>{{#holder}}`{{holder}}`{{/holder}}{{^holder}}Another run{{/holder}} took the lock{{#path}} on `{{path}}`{{/path}}{{#taken}} at {{taken}} UTC{{/taken}}{{#age}}, {{age}} before this error{{/age}}. A lock never expires: it stays while its run works or waits at a prompt, and for good if that run was killed. The configuration is not at fault.</source>
        <translation>{{#holder}}`{{holder}}` {{/holder}}{{^holder}}別の実行{{/holder}}が{{#taken}} {{taken}} UTC に{{/taken}}{{#path}} `{{path}}` の{{/path}}ロックを取得しました{{#age}} (このエラーまでの経過時間は {{age}}){{/age}}。ロックに有効期限はありません。実行が処理中または入力待ちの間は保持され、強制終了された場合は残り続けます。構成に問題はありません。</translation>
    </message>
    <message>
        <source>A lock much older than your longest apply was probably left by a cancelled job or a lost connection.</source>
        <translation>最も長い apply よりずっと古いロックは、キャンセルされたジョブや接続断によって残されたものと思われます。</translation>
    </message>
    <message>
        <source>Check the holder first: look for a live `{{tool}}` process, an open prompt or a running pipeline{{#holder}} as `{{holder}}`{{/holder}}.</source>
        <translation>まずロックの保持者を確認します。{{#holder}}`{{holder}}` として{{/holder}}動作中の `{{tool}}` プロセス、入力待ちのプロンプト、実行中のパイプラインがないか調べます。</translation>
    </message>
    <message>
        <source>Is the lock&apos;s holder still running?</source>
        <translation>ロックの保持者はまだ実行中ですか?</translation>
    </message>
    <message>
        <source>Wait for it. In CI, let one job at a time use each state.</source>
        <translation>終わるまで待ちます。CI では、各ステートを同時に使うジョブを 1 つに制限します。</translation>
    </message>
    <message>
        <source>Release the lock with `force-unlock` and its ID.</source>
        <translation>`force-unlock` にロックの ID を指定して解除します。</translation>
    </message>
    <message>
        <source>If the holder is still running, two runs write the state and one&apos;s resources are lost from it.</source>
        <translation>保持者がまだ実行中の場合、2 つの実行がステートに書き込み、一方のリソースがステートから失われます。</translation>
    </message>
    <message>
        <source>Read the next plan closely: objects that a killed apply made may be missing from the state.</source>
        <translation>次のプランをよく確認します。強制終了された apply が作成したオブジェクトは、ステートにない可能性があります。</translation>
    </message>
</context>
<context>
    <name>template-variable-not-passed</name>
    <message>
        <source>A template uses `{{name}}`, which it is not given</source>
        <translation>テンプレートが、渡されていない `{{name}}` を使っています</translation>
    </message>
    <message>
        <source>A template sees only the names in its `vars` map.{{#position}} The position {{position}} is in the template{{#template}} `{{template}}`{{/template}}, not in a `.tf` file.{{/position}}</source>
        <translation>テンプレートから見えるのは `vars` マップにある名前だけです。{{#position}}位置 {{position}} は、`.tf` ファイルではなくテンプレート{{#template}} `{{template}}` {{/template}}内の位置です。{{/position}}</translation>
    </message>
    <message>
        <source>Add `{{name}}` to `vars`{{#resource}} of `{{resource}}`{{/resource}}. In the template, names have no `var.` in front.</source>
        <translation>{{#resource}}`{{resource}}` の {{/resource}}`vars` に `{{name}}` を追加します。テンプレート内では、名前の前に `var.` を付けません。</translation>
    </message>
    <message>
        <source>If it is already there, check the other entries: in old releases, one broken reference loses the whole map.</source>
        <translation>すでにある場合は、ほかの項目を確認します。古いリリースでは、壊れた参照が 1 つあるとマップ全体が失われます。</translation>
    </message>
    <message>
        <source>If it is meant for a shell, write `$${` for `${` in the template.</source>
        <translation>シェル用の記述なら、テンプレートでは `${` を `$${` と書きます。</translation>
    </message>
</context>
<context>
    <name>variable-undeclared</name>
    <message>
        <source>{{#name}}`var.{{name}}`{{/name}}{{^name}}A variable{{/name}} is not declared in this module</source>
        <translation>{{#name}}`var.{{name}}` {{/name}}{{^name}}変数{{/name}}がこのモジュールで宣言されていません</translation>
    </message>
    <message>
        <source>Each module needs its own `variable` block. A value in `.tfvars`, or a declaration in the calling module, does not create one.</source>
        <translation>`variable` ブロックはモジュールごとに必要です。`.tfvars` の値や、呼び出し側モジュールでの宣言は、その代わりになりません。</translation>
    </message>
    <message>
        <source>{{#suggestion}}If you meant `var.{{suggestion}}`, the nearest declared name, correct the reference.{{/suggestion}}</source>
        <translation>{{#suggestion}}宣言済みで最も近い `var.{{suggestion}}` のつもりなら、参照を訂正します。{{/suggestion}}</translation>
    </message>
    <message>
        <source>To add the variable, declare it in the same folder as the reference, in a file ending in `.tf`.</source>
        <translation>変数を追加するには、参照と同じフォルダーにある `.tf` ファイルで宣言します。</translation>
    </message>
    <message>
        <source>In a child module, also pass its value in the `module` block.</source>
        <translation>子モジュールの場合は、`module` ブロックで値も渡します。</translation>
    </message>
</context>
<context>
    <name>variable-unset</name>
    <message>
        <source>{{#several_name}}Required variables have{{/several_name}}{{^several_name}}{{#name}}The variable `{{name}}`{{/name}}{{^name}}A required variable{{/name}} has{{/several_name}} no value</source>
        <translation>{{#several_name}}複数の必須の変数{{/several_name}}{{^several_name}}{{#name}}変数 `{{name}}` {{/name}}{{^name}}必須の変数{{/name}}{{/several_name}}に値がありません</translation>
    </message>
    <message>
        <source>{{#name}}Nothing sets {{all_name}}, and there is no default. {{/name}}Only `terraform.tfvars` and `*.auto.tfvars` in the working directory are loaded without being named, and a run without a terminal cannot ask.</source>
        <translation>{{#name}}{{all_name}} はどこでも設定されておらず、既定値もありません。{{/name}}指定なしで読み込まれるのは作業ディレクトリの `terraform.tfvars` と `*.auto.tfvars` だけで、端末のない実行では入力を求めることもできません。</translation>
    </message>
    <message>
        <source>Pass the file that holds the value with `-var-file`, to `destroy` and `import` as well. In CI, check that it is not left out by `.gitignore`.</source>
        <translation>値のあるファイルを `-var-file` で渡します。`destroy` や `import` でも必要です。CI では、そのファイルが `.gitignore` で除外されていないか確認します。</translation>
    </message>
    <message>
        <source>Or set {{#name}}`TF_VAR_{{name}}`{{/name}}{{^name}}`TF_VAR_` followed by its name{{/name}} in the job&apos;s environment, in the same case as the variable. For remote runs, set it on the workspace.</source>
        <translation>または、ジョブの環境変数に {{#name}}`TF_VAR_{{name}}` {{/name}}{{^name}}`TF_VAR_` に変数名を続けたもの{{/name}}を設定します。大文字と小文字は変数名に合わせます。リモート実行では、ワークスペースに設定します。</translation>
    </message>
    <message>
        <source>If it is optional, give it a `default`.</source>
        <translation>省略可能にするなら、`default` を指定します。</translation>
    </message>
</context>
</TS>
