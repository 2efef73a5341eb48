// The editor and the command line: a program, with no public API.
open module koban.editor {
    requires com.formdev.flatlaf;
    requires com.miglayout.swing;
    requires info.picocli;
    requires java.desktop;
    requires koban.player;
    requires koban.shared;
    requires org.jfree.jfreechart;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.materialdesign2;
}
