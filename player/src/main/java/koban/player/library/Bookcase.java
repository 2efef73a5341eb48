package koban.player.library;

import java.awt.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.player.levels.Level;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.parts.Controls;
import koban.player.parts.PanelButton;
import koban.player.saves.PlayMode;
import koban.player.saves.Profile;
import koban.player.saves.Progress;
import koban.player.saves.Shelves;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** The cards of one shelf at a time, under a tab for each once there is more than the shipped campaign. */
final class Bookcase extends JPanel {
    private static final String CAMPAIGN = "Koban's campaign";

    private final Profile profile;
    private final Consumer<Origin> enter;
    private final Runnable changed;
    private final List<Shelf> shippedShelves;
    private final List<MapCard> shippedCards = new ArrayList<>();
    private final List<MapCard> campaign = new ArrayList<>();
    private final CardGrid shippedGrid;
    private final JPanel tabs = Controls.panel("insets 0 0 10 0, fillx", "[0:0, grow, fill]");
    private final Background reading = new Background();
    private Shelves shelves = Shelves.NONE;
    private @Nullable ShelfView view;

    /** {@code changed} hears that other cards are showing. */
    Bookcase(List<Level> shipped, List<Shelf> shippedShelves, Profile profile, Consumer<Origin> enter, Runnable changed) {
        super(new MigLayout("insets 0, wrap, gap 0, fillx, hidemode 3", "[0:0, grow, fill]"));
        this.shippedShelves = shippedShelves;
        this.profile = profile;
        this.enter = enter;
        this.changed = changed;
        setOpaque(false);
        for (Level level : shipped) {
            boolean numbered = level.isInCampaign();
            MapCard card = new MapCard(
                    MapSummary.of(level), () -> level, numbered ? campaign.size() + 1 : 0, () -> enter.accept(level.origin()));
            shippedCards.add(card);
            if (numbered) {
                campaign.add(card);
            }
        }
        shippedGrid = new CardGrid(shippedCards);
        add(tabs, "wmin 0");
        add(shippedGrid, "wmin 0");
        showTabs();
    }

    /** The shelf that shows is read again, since its files may have changed or gone. */
    void refresh(Shelves now) {
        if (!now.equals(shelves)) {
            shelves = now;
            showTabs();
        }
        Shelf shelf = shown();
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
        // The tab or the button that was pressed is gone.
        Stream.of(((Container) tabs.getComponent(0)).getComponents())
                .filter(tab -> ((JButton) tab).isSelected() && tab.isShowing())
                .findFirst()
                .orElse(shippedGrid.getComponent(0))
                .requestFocusInWindow();
    }

    private void showTabs() {
        List<JButton> buttons = new ArrayList<>(List.of(tab(CAMPAIGN, null)));
        all().forEach(shelf -> buttons.add(tab(shelf.title(), shelf)));
        tabs.removeAll();
        tabs.add(new CardGrid(buttons), "wmin 0");
        tabs.setVisible(buttons.size() > 1);
    }

    private JButton tab(String title, @Nullable Shelf shelf) {
        PanelButton tab = new PanelButton(
                "Shelf: " + title,
                new MigLayout("insets 5 8 5 8, gap 8", "[][0:0, grow, fill]"),
                () -> change(old -> old.showing(shelf)));
        boolean chosen = Objects.equals(shelf, shown());
        Ink ink = chosen ? Ink.ACCENT : Ink.MUTED;
        tab.add(new JLabel(Icons.of(MaterialDesignB.BOOKSHELF, 20, ink)));
        tab.add(chosen ? Widgets.heading(title) : new JLabel(title), "w 0:0:");
        tab.setToolTipText(shelf == null || shelf.first().kind() == Origin.Kind.SHIPPED ? null : shelf.file());
        tab.setSelected(chosen);
        return chosen ? Widgets.styled(tab, "borderWidth: 2; borderColor: " + Ink.ACCENT.style()) : tab;
    }
}
