package koban.player.hud;

import java.awt.Shape;
import java.util.List;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** What each warmth means on this map, with a frame around that of the tile underfoot. */
final class WarmthScale extends ScaledDrawing {
    private static final int WIDTH = 256;
    private static final List<Warmth> RISING = List.of(Warmth.COLD, Warmth.COOL, Warmth.WARM, Warmth.HOT);

    private List<Integer> distances = List.of();
    private @Nullable Warmth here;

    WarmthScale() {
        super(WIDTH, 48);
        setToolTipText("How many steps away the treasure is, ignoring walls");
    }

    void show(PlayerView view) {
        Warmth now = view.warmth(view.at().x(), view.at().y());
        distances = view.settings().warmth();
        setVisible(now != null);
        if (now != null && now != here) {
            describe("The treasure is " + GameWords.distance(now, distances));
            repaint();
        }
        here = now;
    }

    @Override
    protected void draw(ScenePen pen) {
        double room = (double) WIDTH / RISING.size();
        pen.plain(11.5).centred("Steps to the treasure", WIDTH / 2.0, 7, Ink.MUTED.color());
        for (Warmth warmth : RISING) {
            ScenePen cell = pen.at(RISING.indexOf(warmth) * room, 18);
            if (warmth == here) {
                Shape frame = ScenePen.box(1, 1, room - 2, 28, 10);
                cell.fill(frame, Ink.CARD.color());
                cell.line(frame, Ink.TEXT.color(), 1.5);
            }
            String range = range(warmth);
            double fit = Math.min(1, (room - 30) / cell.bold(12).width(range));
            double left = (room - 24 - cell.bold(12 * fit).width(range)) / 2;
            cell.sprite(Art.warmth(warmth), left + 10, 15, 22);
            cell.bold(12 * fit).text(range, left + 23, 15, Ink.TEXT.color());
        }
    }

    private String range(Warmth warmth) {
        int from = warmth == Warmth.HOT ? 1 : distances.get(warmth.ordinal() - 1) + 1;
        if (warmth == Warmth.COLD) {
            return from + "+";
        }
        int to = distances.get(warmth.ordinal());
        return from == to ? Integer.toString(to) : from + "–" + to;
    }
}
