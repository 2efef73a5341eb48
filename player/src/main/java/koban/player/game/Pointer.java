package koban.player.game;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.map.Direction;
import koban.map.Feature;
import koban.map.Pos;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.player.field.Field;
import koban.player.field.Preview;
import koban.player.parts.Words;
import koban.player.run.Run;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** The tile that the mouse or the keyboard points at, and the cheapest known way there. */
final class Pointer implements Table.Listener, Field.Mouse {
    private final Table table;
    private final Screen screen;
    private final Consumer<List<Pos>> walk;
    private final Background search = new Background();
    private @Nullable Pos target;
    private boolean byKeys;

    Pointer(Table table, Screen screen, Consumer<List<Pos>> walk) {
        this.table = table;
        this.screen = screen;
        this.walk = walk;
        screen.field.listen(this);
    }

    @Override
    public void pointed(@Nullable Pos tile) {
        if (!Objects.equals(tile, target)) {
            aim(tile, false);
        }
    }

    @Override
    public void clicked(Pos tile) {
        if (!table.isLive()) {
            return;
        }
        if (tile.equals(table.run().view().at())) {
            screen.stage.reopen();
        } else {
            aim(null, false);
            find(tile, way -> walk.accept(way.way()));
        }
    }

    @Override
    public void marked(Pos tile) {
        if (table.isLive()) {
            table.switchMark(tile);
        }
    }

    void nudge(Direction direction) {
        Pos next = (target == null ? table.run().view().at() : target).step(direction);
        if (table.view().area().contains(next)) {
            aim(next, true);
        }
    }

    /** Says whether a tile was pointed at. */
    boolean walk() {
        Pos tile = target;
        if (tile != null) {
            clicked(tile);
        }
        return tile != null;
    }

    void mark() {
        marked(target == null ? table.run().view().at() : target);
    }

    /** Says whether the keyboard was pointing at a tile. */
    boolean drop() {
        boolean pointing = byKeys && target != null;
        aim(null, false);
        return pointing;
    }

    @Override
    public void advanced(Run before) {
        if (target != null && table.run().history().endsInChoice() && !before.isBotsTurn()) {
            drop();
        }
    }

    @Override
    public void jumped() {
        drop();
    }

    private void aim(@Nullable Pos tile, boolean keys) {
        target = table.isLive() ? tile : null;
        byKeys = keys;
        if (target == null) {
            search.cancel();
            screen.field.preview(null, false);
            screen.strip.describePointed("");
            screen.plan(0);
        } else {
            find(target, this::show);
        }
    }

    private void show(Preview preview) {
        screen.field.preview(preview, byKeys);
        screen.strip.describePointed(describe(table.run().view(), preview));
        screen.plan(preview.cost());
    }

    /** A search for a tile that cannot be reached may cover the whole map, so none runs on the event thread. */
    private void find(Pos tile, Consumer<Preview> found) {
        PlayerView view = table.run().view();
        search.replace(() -> way(view, tile), found, LastResort::report);
    }

    private static Preview way(PlayerView view, Pos tile) {
        boolean near = view.at().stepsTo(tile) == 1 && view.cost(tile.x(), tile.y()) > 0;
        return near
                ? new Preview(tile, List.of(view.at(), tile), view.cost(tile.x(), tile.y()))
                : new Preview(tile, List.of(), 0);
    }

    private static String describe(PlayerView view, Preview preview) {
        Pos tile = preview.target();
        Terrain terrain = view.terrain(tile.x(), tile.y());
        if (terrain == null) {
            return "Not yet seen";
        }
        Feature feature = view.feature(tile.x(), tile.y());
        String what = Words.capital(feature == null ? terrain.name() : name(feature));
        if (view.cost(tile.x(), tile.y()) == TileMap.BLOCKED) {
            return what + ", blocked";
        }
        if (preview.way().size() > 1) {
            return what + ": " + Words.count(preview.way().size() - 1, "step") + ", " + Words.number(preview.cost())
                    + " energy";
        }
        return what + (tile.equals(view.at()) ? ", where you stand" : ", no known way");
    }

    private static String name(Feature feature) {
        if (feature instanceof Feature.Bonus bonus) {
            return "bonus (" + Words.amounts("+", bonus.energy(), bonus.ryo()) + ")";
        }
        if (feature instanceof Feature.Penalty trap) {
            return "trap (" + (trap.toStart() ? "back to the start" : Words.amounts("−", trap.energy(), trap.ryo()))
                    + ")";
        }
        return feature instanceof Feature.Landmark landmark && !landmark.name().isBlank()
                ? landmark.name()
                : feature.type();
    }
}
