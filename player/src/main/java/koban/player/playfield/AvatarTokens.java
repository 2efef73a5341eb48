package koban.player.playfield;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import koban.board.Camera;
import koban.board.art.AvatarLook;
import koban.geometry.Pos;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.effects.Tween;
import koban.player.parts.ScenePen;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.event.Event;

/** The avatars on the board. Each hops from wherever it was last drawn to where it already is. */
final class AvatarTokens {
    private static final int STEP_MILLIS = 150;
    private static final int FLIGHT_MILLIS = 650;
    private static final double SMALLEST_PIXELS = 22;

    private final List<Hop> hops = new ArrayList<>();

    private record Hop(Point2D from, Pos to, double height, Tween tween) {
        Point2D now() {
            return new Point2D.Double(tween.between(from.getX(), to.x()), tween.between(from.getY(), to.y()));
        }
    }

    void place(Game game) {
        hops.clear();
        for (int seat = 0; seat < game.seats(); seat++) {
            Pos at = game.view(seat).at();
            hops.add(new Hop(new Point2D.Double(at.x(), at.y()), at, 0, Tween.DONE));
        }
    }

    void follow(GameHistory step, IntFunction<Tween> start) {
        int seat = step.actor();
        for (Event event : step.events()) {
            if (event instanceof Event.Moved moved) {
                hops.set(seat, new Hop(position(seat), moved.to(), 0.16, start.apply(STEP_MILLIS)));
            } else if (event instanceof Event.SentBack back) {
                hops.set(seat, flight(back.from(), back.to(), start));
            } else if (event instanceof Event.Teleported jump) {
                hops.set(seat, flight(jump.from(), jump.to(), start));
            }
        }
    }

    private static Hop flight(Pos from, Pos to, IntFunction<Tween> start) {
        return new Hop(new Point2D.Double(from.x(), from.y()), to, 1.2, start.apply(FLIGHT_MILLIS));
    }

    Point2D position(int seat) {
        return hops.get(seat).now();
    }

    /** Rivals show only where the viewer has seen the ground. Whoever's turn it is comes last, and so on top. */
    void draw(ScenePen pen, Camera camera, Attempt run) {
        for (int after = 1; after <= hops.size(); after++) {
            int seat = (run.game().seat() + after) % hops.size();
            Pos at = hops.get(seat).to;
            if (run.game().isOver() || run.view().isSeen(at.x(), at.y())) {
                draw(pen, camera, run, seat);
            }
        }
    }

    private void draw(ScenePen pen, Camera camera, Attempt run, int seat) {
        Hop hop = hops.get(seat);
        AvatarLook avatar = run.racers().get(seat).avatar();
        long crowd = hops.stream().filter(other -> other.to.equals(hop.to)).count();
        int place = (int) hops.stream()
                .limit(seat)
                .filter(other -> other.to.equals(hop.to))
                .count();
        boolean crowded = crowd > 1;
        Point2D tile = hop.now();
        Point2D middle = crowded
                ? camera.center(
                        tile.getX() + (place % 2 - 0.5) * 0.54,
                        tile.getY() + (crowd > 2 ? (place < 2 ? -0.2 : 0.32) : 0.06))
                : camera.center(tile.getX(), tile.getY());
        double size = Math.max(SMALLEST_PIXELS, camera.tileSize() * (crowded ? 0.62 : 1.02));
        ScenePen placed = pen.at(middle.getX(), middle.getY());
        if (seat == run.game().seat()) {
            Shape ring = new Ellipse2D.Double(-0.42 * size, 0.14 * size, 0.84 * size, 0.34 * size);
            placed.fill(ring, ScenePen.translucent(Color.WHITE, 0.75));
            placed.line(ring, avatar.color(), Math.max(2, size * 0.05));
        }
        boolean out = run.isRace() && run.game().view(seat).status() == Status.LOST;
        double lift = 0.12 + hop.height * Tween.arch(hop.tween.progress());
        (out ? placed.faded(0.55) : placed).sprite(avatar.sprite(), 0, -lift * size, size);
    }
}
