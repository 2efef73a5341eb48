package koban.player.game;

import java.util.Objects;
import java.util.function.Consumer;
import koban.analysis.bots.Way;
import koban.analysis.bots.Ways;
import koban.board.art.Art;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.format.text.Numbers;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.playfield.BoardMouse;
import koban.player.playfield.Preview;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** The tile that the mouse or the keyboard points at, and the cheapest known way there. */
final class Pointer implements AttemptDriver.Listener, BoardMouse {
    private final AttemptDriver table;
    private final GameLayout screen;
    private final Consumer<Way> walk;
    private final Consumer<Pos> lookBack;
    // A search for a tile that cannot be reached may cover the whole map, so none runs on the event thread.
    private final Background search = new Background();
    private final Background walkSearch = new Background();
    private @Nullable Pos target;
    private boolean byKeys;
    private boolean reading;

    Pointer(AttemptDriver table, GameLayout screen, Consumer<Way> walk, Consumer<Pos> lookBack) {
        this.lookBack = lookBack;
        this.table = table;
        this.screen = screen;
        this.walk = walk;
        screen.field.listen(this);
    }

    @Override
    public void pointed(@Nullable Pos tile) {
        // A mouse that leaves the board takes only its own pointing with it.
        if (!Objects.equals(tile, target) && (tile != null || !byKeys)) {
            aim(tile, false);
        }
    }

    /** Among several people it would be the next one's step. */
    @Override
    public void clickedAgain(Pos tile) {
        if (table.run().people() < 2) {
            clicked(tile);
        }
    }

    @Override
    public void clicked(Pos tile) {
        if (table.run().game().isOver()) {
            lookBack.accept(tile);
        }
        if (!table.isLive()) {
            return;
        }
        if (tile.equals(table.run().view().at())) {
            screen.stage.reopen();
        } else {
            // A search of its own, which a twitch of the mouse does not cancel.
            PlayerView view = table.run().view();
            aim(null, false);
            walkSearch.replace(() -> way(view, tile), found -> setOut(found.way()), LastResort::report);
        }
    }

    @Override
    public void marked(Pos tile) {
        if (table.isLive()) {
            table.switchMark(tile);
        }
    }

    void nudge(Direction direction) {
        Pos next = (target != null && byKeys ? target : table.run().view().at()).step(direction);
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
    public void advanced(Attempt before) {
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
        read(target == null ? null : table.run().view().feature(target.x(), target.y()));
        if (target == null) {
            search.cancel();
            screen.field.preview(null, false);
            screen.pointedAt.setText("");
            screen.plan(0);
        } else {
            PlayerView view = table.run().view();
            Pos pointed = target;
            search.replace(() -> way(view, pointed), this::show, LastResort::report);
        }
    }

    /** A sign that has been read is read again for as long as it is pointed at. */
    private void read(@Nullable Feature feature) {
        if (feature instanceof Feature.Sign sign && !sign.text().isBlank()) {
            reading = true;
            screen.strip.tell(Art.feature(sign), sign.text());
        } else if (reading) {
            reading = false;
            screen.advise();
        }
    }

    private void show(Preview preview) {
        screen.field.preview(preview, byKeys);
        screen.pointedAt.setText(describe(table.run().view(), preview));
        screen.plan(preview.way() == null ? 0 : preview.way().cost());
    }

    private void setOut(@Nullable Way way) {
        if (way == null) {
            screen.warn(new StepWarning(Art.FLAG, "", "You know of no way there."));
        } else if (way.from().equals(table.run().view().at())) {
            walk.accept(way);
        }
    }

    private static Preview way(PlayerView view, Pos tile) {
        return new Preview(
                tile, tile.equals(view.at()) ? null : new Ways(view).to(tile).orElse(null));
    }

    private static String describe(PlayerView view, Preview preview) {
        Pos tile = preview.target();
        Terrain terrain = view.terrain(tile.x(), tile.y());
        if (terrain == null) {
            return "Not yet seen";
        }
        Feature feature = view.feature(tile.x(), tile.y());
        String what = GameWords.capital(feature == null ? terrain.name() : name(feature, view, tile));
        if (view.groundCost(tile.x(), tile.y()) == TileMap.BLOCKED) {
            return what + ", blocked";
        }
        Way way = preview.way();
        if (way != null) {
            return what + ": " + Numbers.counted(way.strides().size(), "step") + ", " + Numbers.grouped(way.cost())
                    + " energy";
        }
        return what + (tile.equals(view.at()) ? ", where you stand" : ", no known way");
    }

    /** It never says what warmth makes of a mound: working that out is the game. */
    private static String name(Feature feature, PlayerView view, Pos at) {
        boolean spent = view.isSpent(at.x(), at.y());
        return switch (feature.kind()) {
            case CHEST -> spent ? "opened chest" : "chest";
            case RUIN -> view.hasChest(at.x(), at.y()) ? "ruin with a chest" : spent ? "searched ruin" : "ruin";
            case MOUND ->
                spent ? "empty mound" : "mound at distance " + view.at().stepsTo(at);
            case KEY -> feature.summary() + (spent ? ", held" : "");
            case GATE -> feature.summary() + (spent ? ", open" : ", shut");
            case PORTAL -> "portal";
            case LANDMARK ->
                ((Feature.Landmark) feature).name().isBlank() ? "landmark" : ((Feature.Landmark) feature).name();
            case SIGN -> view.isSearched(at.x(), at.y()) ? "sign" : "unread sign";
            case TREASURE -> "the treasure";
            default -> spent ? "spent " + feature.type() : feature.summary();
        };
    }
}
