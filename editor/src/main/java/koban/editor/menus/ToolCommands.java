package koban.editor.menus;

import java.util.List;
import java.util.function.UnaryOperator;
import koban.editor.commands.CommandRegistry;
import koban.editor.operations.Paint;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolOptions;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.map.Terrain;

/** The Tools menu. */
public record ToolCommands(Workbench bench, Toolbox toolbox) {
    private static final int KEYED_TERRAINS = 9;

    public void install(CommandRegistry commands) {
        for (int number = 1; number <= KEYED_TERRAINS; number++) {
            int index = number - 1;
            commands.addKeysOnly(Command.of(Menu.TOOLS, "terrain", "Terrain " + number, () -> chooseTerrain(index))
                    .withKeys(String.valueOf(number)));
        }
        for (Tool tool : Tool.values()) {
            bench.addCommand(Command.of(
                            Menu.TOOLS,
                            tool.ordinal() < Tool.MOVE.ordinal() ? "draw" : "select",
                            tool.title(),
                            () -> toolbox.choose(tool))
                    .withKeys(tool.key())
                    .checkedWhen(() -> toolbox.tool() == tool));
        }
        bench.addCommand(
                Command.of(Menu.TOOLS, "draw", "Cost brush", () -> toolbox.choose(new Paint.Cost(toolbox.cost())))
                        .withKeys("C"));
        bench.addCommand(Command.of(Menu.TOOLS, "options", "Larger brush", () -> toolbox.setSize(toolbox.size() + 1))
                .withKeys("CLOSE_BRACKET"));
        bench.addCommand(Command.of(Menu.TOOLS, "options", "Smaller brush", () -> toolbox.setSize(toolbox.size() - 1))
                .withKeys("OPEN_BRACKET"));
        bench.addCommand(option("Filled shapes", now -> now.withFilled(!now.filled()))
                .withKeys("G")
                .checkedWhen(() -> toolbox.options().filled()));
        bench.addCommand(
                option("Mirror left and right", now -> now.withMirrors(!now.mirrorLeftRight(), now.mirrorTopBottom()))
                        .withKeys("M")
                        .checkedWhen(() -> toolbox.options().mirrorLeftRight()));
        bench.addCommand(
                option("Mirror top and bottom", now -> now.withMirrors(now.mirrorLeftRight(), !now.mirrorTopBottom()))
                        .withKeys("shift M")
                        .checkedWhen(() -> toolbox.options().mirrorTopBottom()));
    }

    private void chooseTerrain(int index) {
        List<Terrain> terrains = bench.document().map().palette().all();
        if (index < terrains.size()) {
            toolbox.choose(new Paint.Ground(terrains.get(index)));
        }
    }

    private Command option(String name, UnaryOperator<ToolOptions> change) {
        return Command.of(Menu.TOOLS, "options", name, () -> toolbox.setOptions(change.apply(toolbox.options())));
    }
}
