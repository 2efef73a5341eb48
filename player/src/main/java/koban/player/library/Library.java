package koban.player.library;

import java.awt.Component;
import java.io.File;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.Scene;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.format.text.Numbers;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.player.parts.Controls;
import koban.player.parts.PanelButton;
import koban.player.parts.Stars;
import koban.player.saves.Profile;
import koban.player.saves.Records;
import koban.player.saves.Unfinished;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The first screen: Continue, the shipped maps as cards, and every other way to a game. */
public final class Library extends JPanel {
    private final Profile profile;
    private final Doors doors;
    private final PartyPicker partyPicker;
    private final List<MapCard> cards = new ArrayList<>();
    private final List<MapCard> campaign = new ArrayList<>();
    private final JPanel ways = Controls.panel("insets 0, wrap, gap 6, fillx", "[0:0, grow, fill]");
    private @Nullable JComponent likeliest;

    /** Where the library leads. */
    public interface Doors {
        void resume(Unfinished game);

        void open(Origin origin);

        void chooseRandomMap();

        void chooseFile();

        void chooseLiveMap();

        void showSettings();
    }

    public Library(List<Level> shipped, Profile profile, Doors doors) {
        super(new MigLayout("insets 0, gap 0, fill", "[290!, fill][0:0, grow, fill]", "[0:0, grow, fill]"));
        this.profile = profile;
        this.doors = doors;
        setName("Library");
        partyPicker = new PartyPicker(
                profile.preferences().avatar(), avatar -> profile.changePreferences(old -> old.withAvatar(avatar)));
        for (Level level : shipped) {
            boolean numbered = level.isInCampaign();
            MapCard card =
                    new MapCard(level, numbered ? (campaign.size() + 1) + ". " : "", () -> doors.open(level.origin()));
            cards.add(card);
            if (numbered) {
                campaign.add(card);
            }
        }
        JPanel left = Controls.panel("insets 14 18 14 8, wrap, fillx, gap 10", "[0:0, grow, fill]");
        left.add(masthead());
        left.add(ways);
        JPanel right = Controls.panel("insets 14 10 14 18, wrap, fill, gap 10", "[0:0, grow, fill]");
        right.add(partyPicker);
        right.add(new CardGrid(cards), "wmin 0, pushy, top");
        add(Controls.scrolling(left));
        add(Controls.scrolling(right));
        ArrowFocus.install(this);
    }

    public Party party() {
        return partyPicker.party();
    }

    /** Catches up with the profile, and puts the keyboard on what the player most likely wants. */
    public void refresh() {
        List<MapCard> toWin = new ArrayList<>(campaign);
        cards.stream().filter(card -> card.show(profile.records())).forEach(toWin::remove);
        likeliest = toWin.isEmpty() ? null : toWin.get(0);
        campaign.forEach(card -> card.markAsNext(card.equals(likeliest)));
        ways.removeAll();
        profile.unfinished().ifPresent(this::addContinue);
        addWays();
        addRecent();
        ways.revalidate();
        ways.repaint();
        Component first = likeliest == null ? ways.getComponent(0) : likeliest;
        SwingUtilities.invokeLater(first::requestFocusInWindow);
    }

    private void addContinue(Unfinished game) {
        PlayerView view = game.run().view();
        String state = view.isFighting() ? "in a fight" : Numbers.grouped(view.energy()) + " energy";
        String ink = "foreground: " + Ink.ON_ACCENT.style();
        PanelButton button = new PanelButton(
                "Continue", new MigLayout("insets 6 6 6 6, gap 10 0", "[][0:0, grow]"), () -> doors.resume(game));
        String where = (game.run().isRace() ? "A race, " : "") + state;
        button.add(new Thumbnail(Scene.of(view)), "spany 3, w 84!, h 64!");
        button.add(Widgets.styled(new JLabel("Continue"), "font: bold +5; " + ink), "wrap");
        button.add(Widgets.styled(new JLabel(view.settings().name()), ink), "wmin 0, wrap");
        button.add(Widgets.styled(new JLabel(GameWords.capital(where)), "font: -1; " + ink), "wmin 0");
        button.getAccessibleContext().setAccessibleDescription(view.settings().name() + ", " + where);
        ways.add(Widgets.primary(button), "gapbottom 8");
        likeliest = button;
    }

    private void addWays() {
        String daily = profile.records()
                .bestOn(today())
                .map(best -> "Today: " + Numbers.grouped(best.score()) + ", " + Numbers.counted(best.stars(), "star"))
                .orElse("The same for everyone");
        addWay("Daily map", daily, Art.HOURGLASS.icon(36), () -> doors.open(today()));
        addWay("Random map", "New, or from a friend's code", Art.DIE.icon(36), doors::chooseRandomMap);
        addWay("Live hunt", "Let a stream's chat play", Art.villager(3).icon(36), doors::chooseLiveMap);
        addWay("Open file", "Or drop a map here", Art.MAP_PIECE.icon(36), doors::chooseFile);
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

    private void addRecent() {
        List<String> files = profile.preferences().recent();
        if (!files.isEmpty()) {
            ways.add(Widgets.muted("Recent files"), "gaptop 8");
        }
        for (String file : files) {
            Origin origin = new Origin(Origin.Kind.FILE, file);
            String name = new File(file).getName();
            PanelButton button =
                    new PanelButton(name, new MigLayout("insets 2 8 2 6", "[0:0, grow][]"), () -> doors.open(origin));
            button.add(new JLabel(name), "wmin 0");
            button.add(new Stars(
                    16,
                    profile.records().bestOn(origin).map(Records.Best::stars).orElse(0)));
            button.setToolTipText(file);
            ways.add(button);
        }
    }

    private static Origin today() {
        return Origin.daily(LocalDate.now(ZoneId.systemDefault()));
    }

    private static JComponent masthead() {
        JPanel masthead = Controls.panel("insets 0, gap 10 0", "[][0:0, grow]");
        masthead.add(new JLabel(Art.TREASURE.icon(64)));
        masthead.add(Widgets.styled(new JLabel("Koban"), "font: bold +28; foreground: " + Ink.ACCENT.style()), "wrap");
        masthead.add(
                Widgets.paragraph("Find the hidden treasure before your energy runs out.", Ink.MUTED),
                "span, growx, wmin 0, w 100, gaptop 4");
        return masthead;
    }
}
