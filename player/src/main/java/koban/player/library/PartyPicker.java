package koban.player.library;

import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import koban.board.art.AvatarLook;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.player.attempt.Racer;
import koban.player.saves.PlayMode;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;

/** Chooses the avatar, and between a game that counts, practice, and a race with its seats. */
final class PartyPicker extends JPanel {
    private static final int GAP = 14;

    private final Segments<PlayMode> mode;
    private final Segments<AvatarLook> avatar;
    private final RaceSeats race;
    private final Profile profile;
    private final JLabel hint = Widgets.muted("");

    PartyPicker(Profile profile, Runnable modeChosen) {
        super(new MigLayout("insets 0, gap " + GAP + " 8, hidemode 3, fillx"));
        this.profile = profile;
        Preferences first = profile.preferences();
        race = new RaceSeats(first.company(), now -> profile.changePreferences(old -> old.withCompany(now)));
        mode = new Segments<>(
                "Mode",
                List.of(PlayMode.values()),
                PlayMode.SOLO,
                one -> Segments.worded(GameWords.name(one)),
                chosen -> {
                    show(chosen);
                    modeChosen.run();
                });
        avatar = new Segments<>(
                "Avatar", List.of(AvatarLook.values()), first.avatar(), PartyPicker::portrait, chosen -> {
                    profile.changePreferences(old -> old.withAvatar(chosen));
                    race.change(race.company().ledBy(chosen));
                });
        show(PlayMode.SOLO);
        add(mode);
        add(hint, "pushx, wmin 0");
        add(avatar, "wrap");
        add(race, "span, growx, wmin 0");
        On.resize(this, this::placeAvatars);
    }

    Party party() {
        return mode.chosen() == PlayMode.RACE
                ? new Party(race.company().racers(), false)
                : new Party(List.of(Racer.person(avatar.chosen())), mode.chosen() == PlayMode.PRACTICE);
    }

    /** A race may have changed the tally. */
    void refresh() {
        race.show(profile.preferences().company());
    }

    /** They go under the modes where there is no room beside them. */
    private void placeAvatars() {
        boolean beside =
                mode.getPreferredSize().width + Theme.scale(2 * GAP) + avatar.getPreferredSize().width <= getWidth();
        MigLayout layout = (MigLayout) getLayout();
        layout.setComponentConstraints(avatar, beside ? "wrap" : "newline, span");
        revalidate();
    }

    private void show(PlayMode chosen) {
        hint.setText(
                switch (chosen) {
                    case SOLO -> "Earn stars and records.";
                    case PRACTICE -> "Undo any step. No records are set.";
                    case RACE -> "Take turns, from left to right.";
                });
        race.setVisible(chosen == PlayMode.RACE);
    }

    private static JToggleButton portrait(AvatarLook avatar) {
        JToggleButton button = new JToggleButton(avatar.sprite().icon(34));
        button.setName(avatar.title());
        button.setToolTipText("Play as the " + avatar.title());
        button.getAccessibleContext().setAccessibleName(button.getToolTipText());
        return Widgets.styled(button, "buttonType: tab; margin: 2,3,5,3; tab.underlineHeight: 3");
    }
}
