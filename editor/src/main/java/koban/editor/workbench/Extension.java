package koban.editor.workbench;

/** A part of the editor that plugs into its window. */
public interface Extension {
    /** Called once for a window, on the event thread, while it starts: register here and build later. */
    void install(Workbench workbench);
}
