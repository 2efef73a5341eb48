package koban.stream.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.live.ChatCommand;
import koban.live.Viewer;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import koban.stream.Hosts;
import koban.stream.chat.ChatLine;
import koban.stream.host.HuntHost;

/** A hunt in the shipped town, played by viewers who type at random. */
final class Throng {
    private static final List<String> WAYS = List.of("north", "south", "east", "west", "n 4", "s 2", "e 6", "w 5");

    final TileMap map;
    final HuntHost host;
    private final Dice dice = new Dice(1);
    private final int size;

    Throng(TileMap map, int size, long seed) {
        this.map = map;
        this.size = size;
        host = Hosts.of(map, seed);
        start();
    }

    /** Without burials, so that all its chests are in play from the first tick. */
    static TileMap town() {
        try (InputStream file = Throng.class.getResourceAsStream("/koban/maps/town.yaml")) {
            return MapYaml.read(new String(file.readAllBytes(), StandardCharsets.UTF_8), "town.yaml")
                    .with(Settings.LIVE, LiveSettings.DEFAULT.with(LiveSettings.BEACON_RANGE, 6));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (UnreadableMapException e) {
            throw new AssertionError(e);
        }
    }

    /** Starts a hunt, and has every viewer join it. */
    void start() {
        host.command(ChatCommand.Word.START);
        for (int viewer = 0; viewer < size; viewer++) {
            type(viewer);
        }
        host.tick();
    }

    void tick(int commands) {
        for (int i = 0; i < commands; i++) {
            type(dice.below(size));
        }
        host.tick();
    }

    private void type(int viewer) {
        Viewer who = Viewer.Origin.CHANNEL.viewer(String.valueOf(viewer), "viewer_" + viewer);
        host.hear(new ChatLine(who, false, "!lw go " + dice.pick(WAYS)));
    }
}
