package koban.player.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.board.widgets.Widgets;
import koban.player.attempt.Racer;
import koban.player.parts.Controls;
import koban.player.saves.PlayMode;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Chooses the avatar, and between a game that counts, practice, and a race with its seats. */
final class PartyPicker extends JPanel {
    private static final int SEATS = 4;

    private final Segments<PlayMode> mode;
    private final Segments<AvatarLook> avatar;
    private final List<JComboBox<Seat>> seats = new ArrayList<>();
    private final List<JLabel> faces = new ArrayList<>();
    private final JPanel race = Controls.panel("insets 0, gap 6", "");
    private final JLabel hint = Widgets.muted("");

    private record Seat(boolean taken, @Nullable BotKind bot) {
        @Override
        public String toString() {
            if (bot != null) {
                return GameWords.name(bot) + " bot";
            }
            return taken ? "Person" : "Empty";
        }
    }

    PartyPicker(AvatarLook first, Consumer<AvatarLook> avatarChosen, Runnable modeChosen) {
        super(new MigLayout("insets 0, gap 14 8, hidemode 3, fillx"));
        mode = new Segments<>(
                "Mode",
                List.of(PlayMode.values()),
                PlayMode.SOLO,
                one -> Segments.worded(GameWords.name(one)),
                chosen -> {
                    show(chosen);
                    modeChosen.run();
                });
        avatar = new Segments<>("Avatar", List.of(AvatarLook.values()), first, PartyPicker::portrait, chosen -> {
            avatarChosen.accept(chosen);
            showFaces(chosen);
        });
        for (int seat = 0; seat < SEATS; seat++) {
            addSeat(seat);
        }
        showFaces(first);
        show(PlayMode.SOLO);
        add(mode);
        add(hint, "pushx, wmin 0");
        add(avatar, "wrap");
        add(race, "span, wmin 0");
    }

    Party party() {
        if (mode.chosen() != PlayMode.RACE) {
            return new Party(List.of(Racer.person(avatar.chosen())), mode.chosen() == PlayMode.PRACTICE);
        }
        List<Racer> racers = new ArrayList<>();
        for (int i = 0; i < SEATS; i++) {
            Seat seat = seats.get(i).getItemAt(seats.get(i).getSelectedIndex());
            if (seat.taken) {
                racers.add(new Racer(after(avatar.chosen(), i), seat.bot));
            }
        }
        return new Party(racers, false);
    }

    private void addSeat(int seat) {
        JComboBox<Seat> box = new JComboBox<>();
        box.addItem(new Seat(true, null));
        for (BotKind bot : BotKind.values()) {
            box.addItem(new Seat(true, bot));
        }
        if (seat >= 2) {
            box.addItem(new Seat(false, null));
        }
        box.setSelectedItem(new Seat(seat < 2, seat == 1 ? BotKind.EXPLORER : null));
        seats.add(Widgets.named(box, "Seat " + (seat + 1)));
        faces.add(new JLabel());
        race.add(faces.get(seat));
        race.add(box, "gapright 12, wmin 60");
    }

    private void show(PlayMode chosen) {
        hint.setText(
                switch (chosen) {
                    case SOLO -> "Earn stars and records.";
                    case PRACTICE -> "Undo any step. No records are set.";
                    case RACE -> "Take turns at one keyboard.";
                });
        race.setVisible(chosen == PlayMode.RACE);
    }

    private void showFaces(AvatarLook first) {
        for (int seat = 0; seat < SEATS; seat++) {
            faces.get(seat).setIcon(after(first, seat).sprite().icon(30));
            faces.get(seat).setToolTipText(after(first, seat).title());
        }
    }

    private static AvatarLook after(AvatarLook first, int places) {
        return AvatarLook.values()[(first.ordinal() + places) % AvatarLook.values().length];
    }

    private static JToggleButton portrait(AvatarLook avatar) {
        JToggleButton button = new JToggleButton(avatar.sprite().icon(34));
        button.setName(avatar.title());
        button.setToolTipText("Play as the " + avatar.title());
        button.getAccessibleContext().setAccessibleName(button.getToolTipText());
        return Widgets.styled(button, "buttonType: tab; margin: 2,3,5,3; tab.underlineHeight: 3");
    }
}
