/** The player and the live hunt: a program, with no public API. The editor builds on its board and its game panel. */
@SuppressWarnings("module") // The editor is compiled after this module.
open module koban.player {
    requires com.fasterxml.jackson.core;
    requires com.formdev.flatlaf;
    requires com.formdev.flatlaf.fonts.inter;
    requires com.miglayout.swing;
    requires info.picocli;
    requires io.netty.common;
    requires io.netty.handler;
    requires java.desktop;
    requires java.logging;
    requires koban.shared;
    requires org.kitteh.irc.client.library;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.materialdesign2;

    exports koban.board to
            koban.editor;
    exports koban.board.art to
            koban.editor;
    exports koban.board.theme to
            koban.editor;
    exports koban.board.widgets to
            koban.editor;
    exports koban.console to
            koban.editor;
    exports koban.player.cli to
            koban.editor;
    exports koban.player.game to
            koban.editor;
    exports koban.player.parts to
            koban.editor;
    exports koban.stream to
            koban.editor;
}
