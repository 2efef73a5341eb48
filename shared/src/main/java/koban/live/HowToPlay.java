package koban.live;

import static koban.format.text.Numbers.counted;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ground.Anchor;
import koban.live.ground.Gazetteer;
import koban.live.ground.LetterGrid;
import koban.map.LiveSettings;
import koban.map.TileMap;

/**
 * What to tell the viewers of a map's hunt.
 *
 * @param steers an example of each way to walk, the one that best bears the stream's delay first
 * @param rule how a chest is won
 */
public record HowToPlay(String prefix, List<String> steers, String rule) {
    public static HowToPlay of(TileMap map) {
        CommandSyntax syntax = CommandSyntax.of(map);
        Anchor cell = LetterGrid.of(map).middleAround(new Pos(map.width() / 3, map.height() / 2));
        List<String> steers = new ArrayList<>();
        Stream.concat(Stream.of(cell), new Gazetteer(map).landmarkNearest(map.start()).stream())
                .forEach(place -> steers.add(syntax.spell(new ChatCommand.GoTo(place, 0, 0))));
        steers.add(syntax.spell(new ChatCommand.Go(Direction.UP, 3)));
        return new HowToPlay(
                syntax.prefix(), List.copyOf(steers), rule(map.settings().live()));
    }

    /** The commands to advertise, the most useful first. */
    public List<String> commands() {
        List<String> commands = new ArrayList<>(steers);
        commands.add(0, prefix + " join");
        commands.add(prefix + " me");
        return commands;
    }

    private static String rule(LiveSettings live) {
        String near = live.claimRadius() == 0 ? "on" : "within " + counted(live.claimRadius(), "tile") + " of";
        return live.buriedFor() > 0
                ? "Follow the clues, and be the nearest when a chest surfaces."
                : "Follow the clues, and be the first " + near + " a chest.";
    }
}
