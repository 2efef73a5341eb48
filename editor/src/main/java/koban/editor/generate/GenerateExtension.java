package koban.editor.generate;

import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import org.jspecify.annotations.Nullable;

/** Adds Generate to the File menu. */
public final class GenerateExtension implements Extension {
    /** The dialog comes back with the size and difficulty that it was left with. */
    private @Nullable GenerateDialog last;

    @Override
    public void install(Workbench bench) {
        bench.addCommand(Command.of(Menu.FILE, "new", "Generate…", () -> {
                    GeneratorRequest first = last == null
                            ? GeneratorRequest.usual()
                            : last.order().reseeded();
                    last = new GenerateDialog(first);
                    last.show(bench.window(), bench::openUntitled);
                })
                .withKeys("ctrl shift N"));
    }
}
