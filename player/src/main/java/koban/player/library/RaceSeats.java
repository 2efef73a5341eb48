package koban.player.library;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import koban.analysis.bots.BotKind;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.player.attempt.Company;
import koban.player.attempt.Racer;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A race's seats in the order of their turns: who sits in each, under what name and with which keys, and the tally. */
final class RaceSeats extends JPanel {
    private static final int LONGEST_NAME = 20;

    private final List<SeatCard> cards = new ArrayList<>();
    private final JLabel tally = Widgets.named(new JLabel(), "Tally");
    private final JButton reset;
    private final Consumer<Company> changed;
    private Company company;
    private boolean filling;

    private record Sitter(boolean taken, @Nullable BotKind bot) {
        @Override
        public String toString() {
            if (bot != null) {
                return GameWords.name(bot) + " bot";
            }
            return taken ? "Person" : "Empty";
        }
    }

    RaceSeats(Company first, Consumer<Company> changed) {
        super(new MigLayout("insets 0, gap 8 6, fillx, hidemode 3, wrap", "[0:0, grow, fill]"));
        this.changed = changed;
        company = first;
        reset = Buttons.aside("Reset the tally", () -> change(company.withoutTally()));
        setOpaque(false);
        for (int seat = 0; seat < Company.MOST; seat++) {
            cards.add(new SeatCard(seat));
        }
        add(new CardGrid(cards.stream().map(seat -> seat.card).toList()), "wmin 0");
        add(tally, "split 2, growx 0, wmin 0");
        add(reset, "growx 0");
        show(first);
    }

    Company company() {
        return company;
    }

    void show(Company now) {
        company = now;
        filling = true;
        cards.forEach(SeatCard::fill);
        filling = false;
        tally.setText(now.tally());
        tally.setVisible(now.hasTally());
        reset.setVisible(now.hasTally());
    }

    void change(Company now) {
        show(now);
        changed.accept(now);
    }

    private final class SeatCard {
        private final int seat;
        private final JPanel card =
                Widgets.card(new MigLayout("insets 6 8 6 8, gap 6 4, fillx", "[30!][0:0, grow, fill]"));
        private final JLabel face = new JLabel();
        private final JComboBox<Sitter> sitter = new JComboBox<>();
        private final JTextField name = new JTextField();
        private final JLabel keys = Widgets.muted("");

        SeatCard(int seat) {
            this.seat = seat;
            sitter.addItem(new Sitter(true, null));
            for (BotKind bot : BotKind.values()) {
                sitter.addItem(new Sitter(true, bot));
            }
            if (seat >= Company.FEWEST) {
                sitter.addItem(new Sitter(false, null));
            }
            sitter.addActionListener(event -> seat(sitter.getItemAt(sitter.getSelectedIndex())));
            On.typing(name, this::rename);
            card.add(face, "h 30!");
            card.add(Widgets.named(sitter, "Seat " + (seat + 1)), "wmin 0, wrap");
            card.add(Widgets.named(name, "Name in seat " + (seat + 1)), "span, split 2, growx, wmin 0");
            card.add(keys, "growx 0");
        }

        private @Nullable Racer racer() {
            return seat < company.racers().size() ? company.racers().get(seat) : null;
        }

        private Sitter sitting() {
            Racer racer = racer();
            return new Sitter(racer != null, racer == null ? null : racer.bot());
        }

        private void seat(Sitter chosen) {
            if (!filling && !chosen.equals(sitting())) {
                change(chosen.taken ? company.withSeat(seat, chosen.bot) : company.without(seat));
            }
        }

        private void rename() {
            if (!filling) {
                company = company.withName(seat, kept(name.getText()));
                tally.setText(company.tally());
                changed.accept(company);
            }
        }

        void fill() {
            Racer racer = racer();
            Racer person = racer == null || racer.isBot() ? null : racer;
            sitter.setSelectedItem(sitting());
            face.setIcon(racer == null ? null : racer.avatar().sprite().icon(30));
            name.setText(person == null ? "" : person.name());
            name.setEnabled(person != null);
            name.putClientProperty(
                    FlatClientProperties.PLACEHOLDER_TEXT,
                    racer == null ? "" : racer.avatar().title());
            boolean several =
                    company.racers().stream().filter(one -> !one.isBot()).count() > 1;
            keys.setText(person != null && several ? person.keys().title() : "");
        }
    }

    private static String kept(String typed) {
        int letters = Math.min(LONGEST_NAME, typed.codePointCount(0, typed.length()));
        return typed.substring(0, typed.offsetByCodePoints(0, letters));
    }
}
