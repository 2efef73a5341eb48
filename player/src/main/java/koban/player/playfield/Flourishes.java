package koban.player.playfield;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import koban.board.Camera;
import koban.board.art.Art;
import koban.board.art.Lettering;
import koban.board.art.Sprite;
import koban.board.theme.Theme;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.player.attempt.GameHistory;
import koban.player.effects.Animator;
import koban.player.effects.Tween;
import koban.player.parts.ScenePen;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** What flares up over the board and fades: amounts that float from a tile, sparks, and the fanfare at the end. */
final class Flourishes {
    private static final int FLOAT_MILLIS = 1200;
    private static final int FANFARE_MILLIS = 2200;
    private static final int SPARKS = 8;
    private static final int GATES_CHEERED = 12;
    private static final int COINS = 22;
    private static final Color GAIN = new Color(0x2f7040);

    private final Animator animator;
    private final JComponent board;
    private final List<Floater> floaters = new ArrayList<>();
    private @Nullable Fanfare fanfare;

    private record Remark(
            Pos at, String text, Color color, @Nullable Sprite spark) {}

    private record Floater(Remark remark, Tween life) {}

    private record Fanfare(Sprite sprite, String title, boolean won, Tween life) {}

    Flourishes(Animator animator, JComponent board) {
        this.animator = animator;
        this.board = board;
    }

    void clear() {
        floaters.clear();
        fanfare = null;
    }

    void follow(GameHistory step, PlayerView viewer) {
        Pos actor = step.game().view(step.actor()).at();
        for (Event event : step.events()) {
            for (Remark remark : remarks(event, actor, viewer)) {
                if (viewer.isSeen(remark.at.x(), remark.at.y())) {
                    add(remark.at, remark.text, remark.color, remark.spark);
                }
            }
        }
    }

    private static List<Remark> remarks(Event event, Pos actor, PlayerView viewer) {
        return switch (event.kind()) {
            case BONUS -> List.of(gain((Event.Bonus) event));
            case PENALTY -> List.of(loss((Event.Penalty) event));
            case BOUGHT -> List.of(gain(new Event.Bonus(actor, ((Event.Bought) event).energy(), 0, "")));
            case RUIN ->
                ((Event.Ruin) event).chest()
                        ? List.of()
                        : List.of(new Remark(actor, "Empty", ScenePen.PARCHMENT, null));
            case DUG -> List.of(new Remark(actor, "Only earth", ScenePen.PARCHMENT, Art.CLOD));
            case KEY_TAKEN -> unlocking((Event.KeyTaken) event, viewer);
            case TELEPORTED ->
                Stream.of(((Event.Teleported) event).from(), actor)
                        .map(end -> new Remark(end, "", GAIN, Art.SPARKLE))
                        .toList();
            case MOVED, SENT_BACK, SIGN, WON, LOST, TURN_PASSED, RESET -> List.of();
            case CHEST, REVEALED, LOOT, HUNT_STARTED, DICE, PIECE, RULED_OUT, HUNT_REWARD -> List.of();
            case FIGHT_STARTED, CAST, GUARDIAN_HURT, HEALED, GUARDIAN_MOVED, GUARDIAN_BEATEN, FLED -> List.of();
        };
    }

    /** The key, and the nearest gates that it has opened for the viewer. */
    private static List<Remark> unlocking(Event.KeyTaken taken, PlayerView viewer) {
        Remark key = new Remark(
                taken.at(), GameWords.name(taken.color()) + " key", GAIN, Art.feature(new Feature.Key(taken.color())));
        Stream<Remark> gates = viewer.featuresIn(viewer.area()).stream()
                .filter(placed -> placed.feature().equals(new Feature.Gate(taken.color())))
                .map(Placed::at)
                .filter(at -> viewer.isSpent(at.x(), at.y()))
                .sorted(Comparator.comparingInt(taken.at()::stepsTo))
                .limit(GATES_CHEERED)
                .map(at -> new Remark(at, "Open", GAIN, Art.SPARKLE));
        return Stream.concat(Stream.of(key), gates).toList();
    }

    private static Remark gain(Event.Bonus bonus) {
        String text = GameWords.amounts("+", bonus.energy(), bonus.ryo());
        return new Remark(bonus.at(), text, GAIN, bonus.energy() > 0 ? Art.ENERGY : Art.RYO);
    }

    private static Remark loss(Event.Penalty trap) {
        String text = trap.energy() + trap.ryo() == 0 ? "A snare!" : GameWords.amounts("−", trap.energy(), trap.ryo());
        return new Remark(trap.at(), text, ScenePen.RED, Art.SKULL);
    }

    /** A newer text takes the place of an older one on the same tile. */
    void add(Pos at, String text, Color color, @Nullable Sprite spark) {
        floaters.removeIf(floater -> floater.remark.at.equals(at));
        floaters.add(new Floater(new Remark(at, text, color, spark), animator.linger(board, FLOAT_MILLIS)));
    }

    void sound(Sprite sprite, String title, boolean won) {
        fanfare = new Fanfare(sprite, title, won, animator.start(board, FANFARE_MILLIS));
    }

    void draw(ScenePen pen, Camera camera) {
        floaters.removeIf(floater -> floater.life.isDone());
        floaters.forEach(floater -> draw(pen, camera, floater));
        if (fanfare != null && !fanfare.life.isDone()) {
            double zoom = Theme.scale(100) / 100.0;
            draw(pen.at(board.getWidth() / 2.0, board.getHeight() / 2.0 - 20).scaled(zoom, zoom), fanfare);
        }
    }

    private void draw(ScenePen pen, Camera camera, Floater floater) {
        Remark remark = floater.remark;
        Point2D middle = camera.center(remark.at.x(), remark.at.y());
        double tile = Math.max(32, camera.tileSize());
        double burst = floater.life.part(0, 0.5);
        for (int i = 0; remark.spark != null && !animator.isStill() && burst < 1 && i < SPARKS; i++) {
            double angle = 2 * Math.PI * i / SPARKS;
            double reach = tile * Tween.eased(burst);
            pen.faded(2 - 2 * burst)
                    .sprite(
                            remark.spark,
                            middle.getX() + Math.cos(angle) * reach,
                            middle.getY() + Math.sin(angle) * reach,
                            tile * 0.36);
        }
        if (remark.text.isEmpty()) {
            return;
        }
        double size = Theme.scale(16);
        double rise = tile * (animator.isStill() ? 0.9 : floater.life.between(0.5, 1.1));
        double half = pen.bold(size).width(remark.text) / 2 + size;
        double x = Math.max(half, Math.min(board.getWidth() - half, middle.getX()));
        ScenePen fading = pen.faded(1 - floater.life.part(0.8, 1));
        Lettering.tag(fading.g(), remark.text, x, Math.max(size, middle.getY() - rise), size, remark.color);
    }

    private static void draw(ScenePen centred, Fanfare fanfare) {
        Tween life = fanfare.life;
        ScenePen pen = centred.faded(1 - life.part(0.85, 1));
        double flight = life.part(0.05, 0.9);
        if (fanfare.won) {
            pen.rays(0, 0, 180 * Tween.eased(life.part(0, 0.25)), life.progress());
            for (int coin = 0; coin < COINS; coin++) {
                double x = Math.sin(coin * 2.4) * 380 * flight;
                double y = (-520 - 70.0 * (coin % 6)) * flight + 1100 * flight * flight;
                pen.sprite(Art.RYO, x, y, 38);
            }
        }
        double grown = Tween.popped(life.part(0, 0.18));
        ScenePen popping = pen.scaled(grown, grown);
        popping.sprite(fanfare.sprite, 0, 0, 190);
        Lettering.tag(popping.g(), fanfare.title, 0, 128, 34, fanfare.won ? ScenePen.GOLD : ScenePen.INK);
    }
}
