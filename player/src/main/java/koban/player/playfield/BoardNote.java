package koban.player.playfield;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import koban.board.Camera;
import koban.board.Overlay;
import koban.board.art.TileMarks;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.player.attempt.Attempt;
import koban.player.parts.ScenePen;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.explore.Warmth;

/** Something pointed out on the board: a hint, a lesson or a look back. */
public interface BoardNote {
    BoardNote NONE = (pen, camera) -> {};

    // These belong to the art, and so are the same in both themes.
    Color SURE = new Color(0x2a8a4a);
    Color CHANCY = new Color(0xe08a1e);

    void draw(ScenePen pen, Camera camera);

    default BoardNote and(BoardNote above) {
        return (pen, camera) -> {
            draw(pen, camera);
            above.draw(pen, camera);
        };
    }

    /** Words at a tile's upper edge, or at its lower one in the top row. */
    static BoardNote tag(Pos at, String text, Color color) {
        return (pen, camera) ->
                new Overlay(pen.g(), camera).label(text, at.x(), at.y() + (at.y() == 0 ? 0.55 : -0.55), color);
    }

    /** A broad arrow into the next tile, with words beyond its tip. */
    static BoardNote arrow(Pos from, Direction way, String text, Color color) {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(115, 0);
        int[] corners = {80, -30, 80, -13, 45, -13, 45, 13, 80, 13, 80, 30};
        for (int i = 0; i < corners.length; i += 2) {
            arrow.lineTo(corners[i], corners[i + 1]);
        }
        arrow.closePath();
        return (pen, camera) -> {
            Point2D middle = camera.center(from.x(), from.y());
            double scale = Math.max(28, camera.tileSize()) / 100;
            ScenePen placed =
                    pen.at(middle.getX(), middle.getY()).scaled(scale, scale).turned(Math.atan2(way.dy(), way.dx()));
            placed.line(arrow, Color.WHITE, 12);
            placed.fill(arrow, color);
            placed.line(arrow, ScenePen.INK, 3.5);
            Pos to = from.step(way);
            double beside = way.dy() == 0 ? (to.y() == 0 ? 0.55 : -0.55) : way.dy() * 0.4;
            new Overlay(pen.g(), camera).label(text, to.x() + way.dx() * 0.2, to.y() + beside, color);
        };
    }

    /** An action that is no step has only its words. */
    static BoardNote action(Pos from, Action action, String text, Color color) {
        return action instanceof Action.Move move ? arrow(from, move.direction(), text, color) : tag(from, text, color);
    }

    /** Each racer's, dotted. */
    static BoardNote trails(Attempt run) {
        BoardNote all = NONE;
        for (int seat = 0; seat < run.racers().size(); seat++) {
            List<Pos> trail = run.history().trail(seat);
            Color color = run.racers().get(seat).avatar().color();
            all = all.and((pen, camera) -> new Overlay(pen.g(), camera).trail(trail, color));
        }
        return all;
    }

    static BoardNote route(List<Pos> tiles) {
        return (pen, camera) -> new Overlay(pen.g(), camera).route(tiles, ScenePen.RED);
    }

    static BoardNote rings(List<Pos> tiles, Color color) {
        return (pen, camera) -> tiles.forEach(tile -> {
            Point2D middle = camera.center(tile.x(), tile.y());
            double size = Math.max(14, camera.tileSize());
            Shape ring = ScenePen.disc(middle.getX(), middle.getY(), size * 0.5);
            pen.line(ring, ScenePen.translucent(color, 0.35), size * 0.2);
            pen.line(ring, ScenePen.INK, size * 0.06 + 2);
            pen.line(ring, color, size * 0.06);
        });
    }

    /** Tints the tiles that lie at the distance which the warmth underfoot tells of, but leaves the mounds there bright. */
    static BoardNote band(PlayerView view, Warmth warmth) {
        int tint = 0x78000000 | TileMarks.hue(warmth);
        return (pen, camera) -> new Overlay(pen.g(), camera).wash((x, y) -> {
            Pos tile = new Pos(x, y);
            boolean fits = Warmth.at(view.at().stepsTo(tile), view.settings().warmth()) == warmth;
            return fits && !view.isPossibleMound(x, y) ? tint : 0;
        });
    }
}
