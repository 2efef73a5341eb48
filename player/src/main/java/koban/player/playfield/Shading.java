package koban.player.playfield;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import koban.analysis.deduction.Deduction;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.player.attempt.Attempt;
import koban.rules.Game;
import koban.rules.PlayerView;

/** Dims the tiles where, by what the viewer knows, the treasure cannot be. Among mounds, only mounds are in question. */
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

    boolean isWanted() {
        return wanted;
    }

    /** For a game that does not follow from the last one drawn. */
    void restart(Game game) {
        reading.cancel();
        take(List.of());
        if (!wanted || game.view().hasMounds()) {
            return;
        }
        if (game.map().width() * game.map().height() <= READ_AT_ONCE) {
            take(read(game));
        } else {
            reading.replace(() -> read(game), this::take, LastResort::report);
        }
    }

    /** The tiles to dim in and around a part of the map; none where that is too large to make out single tiles. */
    Set<Pos> within(Area part, Attempt run) {
        PlayerView view = run.view();
        Area around = new Area(
                        part.x() - MARGIN, part.y() - MARGIN, part.width() + 2 * MARGIN, part.height() + 2 * MARGIN)
                .intersection(view.area());
        if (wanted && view.hasMounds()) {
            return view.featuresIn(around).stream()
                    .filter(placed -> placed.feature() instanceof Feature.Mound)
                    .map(Placed::at)
                    .filter(at -> !view.isPossibleMound(at.x(), at.y()))
                    .collect(Collectors.toSet());
        }
        if (bySeat.isEmpty() || part.width() * part.height() > MOST_TILES_SHADED) {
            return Set.of();
        }
        Deduction deduction = bySeat.get(run.viewer());
        deduction.update(view);
        Set<Pos> dimmed = new HashSet<>();
        for (int y = around.y(); y < around.bottom(); y++) {
            for (int x = around.x(); x < around.right(); x++) {
                if (deduction.isRuledOut(x, y)) {
                    dimmed.add(new Pos(x, y));
                }
            }
        }
        return dimmed;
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
