package koban.editor.menus;

import java.util.function.UnaryOperator;
import koban.editor.commands.CommandRegistry;
import koban.editor.operations.Paint;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolOptions;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;

/** The Tools menu. */
public record ToolCommands(Workbench bench, Toolbox toolbox) {

    public void install(CommandRegistry commands) {
        TerrainKeys keys = new TerrainKeys();
        for (int number = 0; number <= 9; number++) {
            int digit = number;
            commands.addKeysOnly(
                    Command.of(Menu.TOOLS, "terrain", "Terrain " + number, () -> chooseTerrain(keys, digit))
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

    private void chooseTerrain(TerrainKeys keys, int digit) {
        keys.press(digit, System.nanoTime(), bench.document().map().palette())
                .ifPresent(terrain -> toolbox.choose(new Paint.Ground(terrain)));
    }

    private Command option(String name, UnaryOperator<ToolOptions> change) {
        return Command.of(Menu.TOOLS, "options", name, () -> toolbox.setOptions(change.apply(toolbox.options())));
    }
}
