package koban.player.library;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.parts.Controls;
import koban.player.saves.Records;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One shelf: who made it, the stars won on it, and its cards or why there are none. */
final class ShelfView extends JPanel {
    /** A pack may hold two thousand maps. */
    private static final int CARDS_A_PAGE = 48;

    private static final int STARS_A_MAP = 3;

    private final Shelf shelf;
    private final Consumer<Origin> enter;
    private final Runnable changed;
    private final JLabel facts = Widgets.named(Widgets.muted("Reading…"), "About the shelf");
    private final JTextArea trouble = Widgets.named(Widgets.paragraph("", Ink.TEXT), "Trouble with the shelf");
    private final JPanel troubleCard = Widgets.card(new MigLayout("insets 12, gap 10, fillx", "[][0:0, grow, fill]"));
    private final JPanel page = Controls.panel("insets 0, fillx", "[0:0, grow, fill]");
    private final JButton earlier = Controls.button("Earlier maps", MaterialDesignC.CHEVRON_LEFT, () -> turn(-1));
    private final JButton later = Controls.button("Later maps", MaterialDesignC.CHEVRON_RIGHT, () -> turn(1));
    private @Nullable Found found;
    private List<MapCard> cards = List.of();
    private int firstShown;

    /** What is on the disk. */
    record Found(List<MapSummary> maps, String trouble) {
        /** Not for the event thread. */
        static Found on(Shelf shelf) {
            if (shelf.hasGone()) {
                return new Found(
                        List.of(),
                        shelf.file() + " is no longer there. If it has moved, open it with Open file: your stars and"
                                + " unfinished games are kept.");
            }
            Shelf.Contents contents = shelf.read();
            String lead = contents.maps().isEmpty() ? "This shelf cannot be read. " : "The campaign stops short. ";
            return new Found(
                    contents.maps(),
                    contents.trouble().stream()
                            .findFirst()
                            .map(problem -> lead + problem)
                            .orElse(""));
        }
    }

    ShelfView(Shelf shelf, Consumer<Origin> enter, Runnable remove, Runnable changed) {
        super(new MigLayout("insets 0, wrap, gap 8, fillx, hidemode 3", "[0:0, grow, fill]"));
        this.shelf = shelf;
        this.enter = enter;
        this.changed = changed;
        setOpaque(false);
        JPanel head = Controls.panel("insets 0 2 0 0, gap 6, fillx, hidemode 3", "[0:0, grow, fill][]");
        head.add(facts, "w 0:0:");
        head.add(earlier, "split");
        head.add(later);
        if (!isShipped()) {
            JButton button = Controls.button("Remove shelf", MaterialDesignC.CLOSE, remove);
            button.setToolTipText("Takes it out of the library. Its files and your stars are kept.");
            head.add(button);
        }
        troubleCard.add(new JLabel(Icons.of(MaterialDesignA.ALERT, 24, Ink.WARNING)));
        troubleCard.add(trouble, "wmin 0");
        Stream.of(troubleCard, earlier, later).forEach(part -> part.setVisible(false));
        Stream.of(head, troubleCard, page).forEach(part -> add(part, "wmin 0"));
    }

    Shelf shelf() {
        return shelf;
    }

    /** Those of the page that shows. */
    List<MapCard> cards() {
        return cards;
    }

    void show(Found now) {
        if (!now.equals(found)) {
            found = now;
            trouble.setText(Words.oneLine(now.trouble));
            troubleCard.setVisible(!now.trouble.isEmpty());
            turn(0);
        }
    }

    void showStars(Records records) {
        if (found == null) {
            return;
        }
        int maps = found.maps.size();
        int stars = found.maps.stream()
                .flatMap(map -> records.bestOn(map.origin()).stream())
                .mapToInt(Records.Best::stars)
                .sum();
        facts.setText(Stream.of(
                        maps == 0
                                ? ""
                                : Numbers.counted(maps, "map") + " · " + stars + " of "
                                        + Numbers.counted(STARS_A_MAP * (long) maps, "star"),
                        shelf.author().isEmpty() ? "" : "by " + shelf.author(),
                        isShipped() ? "" : shelf.file())
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining(" · ")));
    }

    private boolean isShipped() {
        return shelf.first().kind() == Origin.Kind.SHIPPED;
    }

    private void turn(int pages) {
        List<MapSummary> maps = Objects.requireNonNull(found).maps;
        int lastPage = Math.max(0, maps.size() - 1) / CARDS_A_PAGE * CARDS_A_PAGE;
        firstShown = new Range(0, lastPage).clamp(firstShown + pages * CARDS_A_PAGE);
        cards = IntStream.range(firstShown, Math.min(maps.size(), firstShown + CARDS_A_PAGE))
                .mapToObj(index -> card(maps.get(index), index + 1))
                .toList();
        earlier.setVisible(lastPage > 0);
        later.setVisible(lastPage > 0);
        earlier.setEnabled(firstShown > 0);
        later.setEnabled(firstShown < lastPage);
        page.removeAll();
        page.add(new CardGrid(cards), "wmin 0");
        revalidate();
        repaint();
        changed.run();
    }

    private MapCard card(MapSummary map, int number) {
        return new MapCard(map, map.origin()::load, number, () -> enter.accept(map.origin()));
    }
}
