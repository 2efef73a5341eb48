package koban.player.library;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.Scene;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.parts.Controls;
import koban.player.parts.PanelButton;
import koban.player.parts.Stars;
import koban.player.saves.DailyStanding;
import koban.player.saves.KeptGame;
import koban.player.saves.Profile;
import koban.player.saves.Progress;
import koban.player.saves.Records;
import koban.player.saves.Shelves;
import koban.rules.Game;
import koban.rules.PlayerView;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The first screen: Continue, the shelves of maps, and every other way to a game. */
public final class Library extends JPanel {
    private final Profile profile;
    private final Doors doors;
    private final PartyPicker partyPicker;
    private final Bookcase bookcase;
    private final JPanel ways = Controls.panel("insets 0, wrap, gap 6, fillx", "[0:0, grow, fill]");
    private @Nullable JComponent likeliest;
    private LibraryContents contents =
            new LibraryContents(new Progress(List.of()), Optional.empty(), List.of(), Shelves.NONE);

    /** Where the library leads. */
    public interface Doors {
        void resume(KeptGame game);

        /** Starts a game, or continues the one that the library shows for this map. */
        void enter(Origin origin);

        void chooseRandomMap();

        void chooseFile();

        void chooseLiveMap();

        void showSettings();
    }

    public Library(List<Level> shipped, List<Shelf> shippedShelves, Profile profile, Doors doors) {
        super(new MigLayout("insets 0, gap 0, fill", "[290!, fill][0:0, grow, fill]", "[0:0, grow, fill]"));
        this.profile = profile;
        this.doors = doors;
        setName("Library");
        partyPicker = new PartyPicker(profile, this::showMaps);
        bookcase = new Bookcase(shipped, shippedShelves, profile, doors::enter, this::showOtherCards);
        JPanel left = Controls.panel("insets 14 18 14 8, wrap, fillx, gap 10", "[0:0, grow, fill]");
        left.add(masthead());
        left.add(ways);
        JPanel right = Controls.panel("insets 14 10 14 18, wrap, fill, gap 10", "[0:0, grow, fill]");
        right.add(partyPicker, "wmin 0");
        right.add(bookcase, "wmin 0, pushy, top");
        add(Controls.scrolling(left));
        add(Controls.scrolling(right));
        ArrowFocus.install(this);
    }

    public Progress progress() {
        return contents.progress();
    }

    public Party party() {
        return partyPicker.party();
    }

    /** Shows these games and the profile's records, and puts the keyboard on what the player most likely wants. */
    public void refresh(LibraryContents now) {
        contents = now;
        partyPicker.refresh();
        bookcase.refresh(now.shelves());
        showMaps();
        focusLikeliest();
    }

    /** As {@link #refresh}, for a player who has been in another window: what is unchanged keeps the keyboard. */
    public void follow(LibraryContents now) {
        if (now.progress().equals(progress())) {
            bookcase.refresh(now.shelves());
            if (!now.shelves().equals(contents.shelves())) {
                contents = now;
                showOtherCards();
            }
        } else {
            refresh(now);
        }
    }

    /** A shelf's cards come a moment after the library, whose list of ways is then made anew. */
    private void showOtherCards() {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        showMaps();
        if (owner == null || !owner.isShowing()) {
            focusLikeliest();
        }
    }

    private void focusLikeliest() {
        SwingUtilities.invokeLater(() -> (likeliest == null ? ways.getComponent(0) : likeliest).requestFocusInWindow());
    }

    private void showMaps() {
        likeliest = bookcase.show(contents.progress(), party().mode());
        ways.removeAll();
        List<KeptGame> others = new ArrayList<>(contents.progress().withoutCard());
        contents.latest().ifPresent(played -> {
            KeptGame latest = contents.progress().games().get(0);
            addContinue(latest, played);
            others.remove(latest);
        });
        // The daily map, the recent files and the cards continue their own.
        Stream.of(
                        Stream.of(today()),
                        contents.recent().stream(),
                        bookcase.cards().stream().map(MapCard::origin))
                .flatMap(Function.identity())
                .forEach(
                        origin -> contents.progress().on(origin, party().mode()).ifPresent(others::remove));
        addWays();
        addUnfinished(others);
        addRecent();
        ways.revalidate();
        ways.repaint();
    }

    private void addContinue(KeptGame game, Game played) {
        PlayerView view = played.view();
        String ink = "foreground: " + Ink.ON_ACCENT.style();
        PanelButton button = new PanelButton(
                "Continue", new MigLayout("insets 6 6 6 6, gap 10 0", "[][0:0, grow]"), () -> doors.resume(game));
        String where = ProgressWords.of(game);
        button.add(new Thumbnail(Scene.of(played)), "spany 3, w 84!, h 64!");
        button.add(Widgets.styled(new JLabel("Continue"), "font: bold +5; " + ink), "wrap");
        button.add(Widgets.styled(new JLabel(view.settings().name()), ink), "wmin 0, wrap");
        button.add(Widgets.styled(new JLabel(where), "font: -1; " + ink), "wmin 0");
        button.getAccessibleContext().setAccessibleDescription(view.settings().name() + ", " + where);
        ways.add(Widgets.primary(button), "gapbottom 8");
        likeliest = button;
    }

    private void addWays() {
        String daily = continuing(today())
                .or(() -> DailyStanding.on(today(), profile.records()).map(DailyStanding::summary))
                .orElseThrow();
        addWay("Daily map", daily, Art.HOURGLASS.icon(36), () -> doors.enter(today()));
        addWay("Random map", "New, or from a code", Art.DIE.icon(36), doors::chooseRandomMap);
        addWay("Live hunt", "Let a stream's chat play", Art.villager(3).icon(36), doors::chooseLiveMap);
        addWay("Open file", "Or drop a map or pack here", Art.MAP_PIECE.icon(36), doors::chooseFile);
        addWay("Settings", "Theme, size, sound, motion", Art.COMPASS.icon(36), doors::showSettings);
    }

    private void addWay(String name, String detail, Icon icon, Runnable action) {
        PanelButton button = new PanelButton(name, new MigLayout("insets 5 8 5 8, gap 10 0", "[][0:0, grow]"), action);
        button.add(new JLabel(icon), "spany 2");
        button.add(Widgets.heading(name), "wrap");
        button.add(Widgets.muted(detail), "wmin 0");
        button.getAccessibleContext().setAccessibleDescription(detail);
        ways.add(button);
    }

    private void addUnfinished(List<KeptGame> games) {
        if (!games.isEmpty()) {
            ways.add(Widgets.muted("Unfinished games"), "gaptop 8");
        }
        for (KeptGame game : games) {
            addRow(game.title(), game.origin(), Optional.of(ProgressWords.of(game)), () -> doors.resume(game));
        }
    }

    private Optional<String> continuing(Origin origin) {
        return contents.progress().on(origin, party().mode()).map(game -> "Continue · " + ProgressWords.of(game));
    }

    private void addRecent() {
        List<Origin> files = contents.recent();
        if (!files.isEmpty()) {
            ways.add(Widgets.muted("Recent files"), "gaptop 8");
        }
        for (Origin origin : files) {
            addRow(origin.fileName(), origin, continuing(origin), () -> doors.enter(origin));
        }
    }

    private void addRow(String name, Origin origin, Optional<String> detail, Runnable action) {
        PanelButton button =
                new PanelButton(name, new MigLayout("insets 2 8 2 6, gapy 0, fillx", "[0:0, grow][]"), action);
        button.add(new JLabel(name), "growx, w 0:0:");
        button.add(new Stars(
                16, profile.records().bestOn(origin).map(Records.Best::stars).orElse(0)));
        detail.ifPresent(words -> button.add(Widgets.muted(words), "newline, span, growx, w 0:0:"));
        button.getAccessibleContext().setAccessibleDescription(detail.orElse(origin.label()));
        button.setToolTipText(origin.label());
        ways.add(button);
    }

    private static Origin today() {
        return Origin.daily(LocalDate.now(ZoneId.systemDefault()));
    }

    private static JComponent masthead() {
        JPanel masthead = Controls.panel("insets 0, gap 10 0", "[][0:0, grow]");
        masthead.add(new JLabel(Art.TREASURE.icon(64)));
        masthead.add(Widgets.styled(new JLabel("Koban"), "font: bold +28; foreground: " + Ink.ACCENT.style()), "wrap");
        // Wrapped text learns its height only after it is shown, which would move the buttons under the pointer.
        masthead.add(Widgets.muted("Find the hidden treasure"), "span, wmin 0, gaptop 4");
        masthead.add(Widgets.muted("before your energy runs out."), "span, wmin 0");
        return masthead;
    }
}
