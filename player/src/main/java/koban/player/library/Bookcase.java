package koban.player.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JPanel;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.player.levels.Level;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.parts.Controls;
import koban.player.saves.PlayMode;
import koban.player.saves.Profile;
import koban.player.saves.Progress;
import koban.player.saves.Shelves;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The cards of one shelf at a time, under a tab for each once there is more than the shipped campaign. */
final class Bookcase extends JPanel {
    private final Profile profile;
    private final Consumer<Origin> enter;
    private final Runnable changed;
    private final List<Shelf> shippedShelves;
    private final List<MapCard> shippedCards = new ArrayList<>();
    private final List<MapCard> campaign = new ArrayList<>();
    private final CardGrid shippedGrid;
    private final List<ShelfTab> tabs = new ArrayList<>();
    private final JPanel tabRow = Controls.panel("insets 0 0 10 0, fillx", "[0:0, grow, fill]");
    private final Background reading = new Background();
    private Shelves shelves = Shelves.NONE;
    private @Nullable ShelfView view;

    /** {@code changed} hears that other cards are showing. */
    Bookcase(
            List<Level> shipped,
            List<Shelf> shippedShelves,
            Profile profile,
            Consumer<Origin> enter,
            Runnable changed) {
        super(new MigLayout("insets 0, wrap, gap 0, fillx, hidemode 3", "[0:0, grow, fill]"));
        this.shippedShelves = shippedShelves;
        this.profile = profile;
        this.enter = enter;
        this.changed = changed;
        setOpaque(false);
        for (Level level : shipped) {
            boolean numbered = level.isInCampaign();
            MapCard card = new MapCard(
                    MapSummary.of(level),
                    () -> level,
                    numbered ? campaign.size() + 1 : 0,
                    () -> enter.accept(level.origin()));
            shippedCards.add(card);
            if (numbered) {
                campaign.add(card);
            }
        }
        shippedGrid = new CardGrid(shippedCards);
        add(tabRow, "wmin 0");
        add(shippedGrid, "wmin 0");
        makeTabs();
    }

    /** The shelf that shows is read again, since its files may have changed or gone. */
    void refresh(Shelves now) {
        boolean sameTabs = now.all().equals(shelves.all());
        shelves = now;
        if (!sameTabs) {
            makeTabs();
        }
        Shelf shelf = shown();
        tabs.forEach(tab -> tab.follow(shelf));
        shippedGrid.setVisible(shelf == null);
        if (view != null && !view.shelf().equals(shelf)) {
            reading.cancel();
            remove(view);
            view = null;
        }
        if (shelf != null) {
            if (view == null) {
                view = new ShelfView(shelf, enter, () -> change(old -> old.without(shelf)), changed);
                add(view, "wmin 0");
            }
            ShelfView waiting = view;
            reading.replace(() -> ShelfView.Found.on(shelf), waiting::show, LastResort::report);
        }
        revalidate();
        repaint();
    }

    /** Brings the cards up to date, and gives the campaign's first that is still to be won. */
    @Nullable
    MapCard show(Progress progress, PlayMode mode) {
        List<MapCard> numbered = view == null ? campaign : view.cards();
        List<MapCard> toWin = new ArrayList<>(numbered);
        cards().stream()
                .filter(card -> card.show(profile.records(), progress, mode))
                .forEach(toWin::remove);
        MapCard next = toWin.isEmpty() ? null : toWin.get(0);
        numbered.forEach(card -> card.markAsNext(card.equals(next)));
        if (view != null) {
            view.showStars(profile.records());
        }
        return next;
    }

    /** Those that are showing. */
    List<MapCard> cards() {
        return view == null ? shippedCards : view.cards();
    }

    private Stream<Shelf> all() {
        return Stream.concat(shippedShelves.stream(), shelves.all().stream());
    }

    private @Nullable Shelf shown() {
        return all().filter(shelf -> shelf.key().equals(shelves.shown()))
                .findFirst()
                .orElse(null);
    }

    private void change(UnaryOperator<Shelves> change) {
        profile.changeShelves(change);
        refresh(change.apply(shelves));
        changed.run();
    }

    private void makeTabs() {
        tabs.clear();
        tabs.add(new ShelfTab(null, () -> change(old -> old.showing(null))));
        all().forEach(shelf -> tabs.add(new ShelfTab(shelf, () -> change(old -> old.showing(shelf)))));
        tabRow.removeAll();
        tabRow.add(new CardGrid(tabs), "wmin 0");
        tabRow.setVisible(tabs.size() > 1);
    }
}
