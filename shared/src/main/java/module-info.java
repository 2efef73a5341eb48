/** Koban's library: maps, their files, the rules, and what can be worked out about a map. */
@SuppressWarnings("module") // The programs are compiled after this module.
module koban.shared {
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.fasterxml.jackson.dataformat.yaml;
    requires com.github.luben.zstd_jni;
    requires dev.dirs;
    requires java.xml;
    requires transitive org.jspecify;
    requires org.yaml.snakeyaml;

    // The public API, which every later release keeps.
    exports koban.analysis.bots;
    exports koban.analysis.findings;
    exports koban.analysis.generator;
    exports koban.analysis.solver;
    exports koban.format;
    exports koban.format.csv;
    exports koban.map;
    exports koban.rules;
    exports koban.rules.items;

    // For Koban's own programs alone.
    exports koban.format.text to
            koban.editor,
            koban.player;
    exports koban.format.tiled to
            koban.editor;
    exports koban.live to
            koban.player;
    exports koban.live.bots to
            koban.player;
    exports koban.live.clues to
            koban.editor,
            koban.player;
    exports koban.live.ground to
            koban.editor,
            koban.player;
    exports koban.live.text to
            koban.editor,
            koban.player;
    exports koban.store to
            koban.editor,
            koban.player;
}
