package koban.player.playfield;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import koban.analysis.bots.Deduction;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.chest.Hunt;
import org.jspecify.annotations.Nullable;

/** Dims the tiles where, by what the viewer knows, the treasure cannot be. */
final class Shading {
    /** The renderer looks a little past the view. */
    private static final int MARGIN = 3;

    private static final int MOST_TILES_SHADED = 30_000;
    /** Reading a map of more tiles than this would hold up a frame. */
    private static final int READ_AT_ONCE = 128 * 128;

    private final JComponent board;
    private final Background reading = new Background();
    private List<Deduction> bySeat = List.of();
    private boolean wanted;

    Shading(JComponent board) {
        this.board = board;
    }

    void setWanted(boolean value, Game game) {
        if (wanted != value) {
            wanted = value;
            restart(game);
        }
    }

    /** For a game that does not follow from the last one drawn. */
    void restart(Game game) {
        reading.cancel();
        take(List.of());
        if (wanted && game.map().width() * game.map().height() <= READ_AT_ONCE) {
            take(read(game));
        } else if (wanted) {
            reading.replace(() -> read(game), this::take, LastResort::report);
        }
    }

    /** The tiles to dim in and around a part of the map; none where that is too large to make out single tiles. */
    Set<Pos> within(Area part, Attempt run) {
        if (bySeat.isEmpty() || part.width() * part.height() > MOST_TILES_SHADED) {
            return Set.of();
        }
        PlayerView view = run.view();
        Deduction deduction = bySeat.get(run.viewer());
        deduction.update(view);
        Hunt hunt = view.hunt();
        Area region = hunt == null ? null : hunt.region();
        Set<Pos> dimmed = new HashSet<>();
        for (int y = part.y() - MARGIN; y < part.bottom() + MARGIN; y++) {
            for (int x = part.x() - MARGIN; x < part.right() + MARGIN; x++) {
                if (isDimmed(deduction, view, region, x, y)) {
                    dimmed.add(new Pos(x, y));
                }
            }
        }
        return dimmed;
    }

    /** A chest or a wall among likely tiles stays lit, or the board would be all speckles; but none outside the hunt's region. */
    private static boolean isDimmed(Deduction deduction, PlayerView view, @Nullable Area region, int x, int y) {
        if (!deduction.isRuledOut(x, y)) {
            return false;
        }
        boolean obvious = (region == null || region.contains(x, y))
                && !view.isVisited(x, y)
                && (view.cost(x, y) == TileMap.BLOCKED || view.feature(x, y) != null);
        for (int around = 0; obvious && around < 9; around++) {
            if (!deduction.isRuledOut(x + around % 3 - 1, y + around / 3 - 1)) {
                return false;
            }
        }
        return true;
    }

    private static List<Deduction> read(Game game) {
        return IntStream.range(0, game.seats())
                .mapToObj(seat -> new Deduction(game.view(seat)))
                .toList();
    }

    private void take(List<Deduction> deductions) {
        bySeat = deductions;
        board.repaint();
    }
}
