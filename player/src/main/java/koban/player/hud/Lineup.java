package koban.player.hud;

import java.awt.Shape;
import koban.board.theme.Ink;
import koban.format.text.Numbers;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.rules.PlayerView;
import koban.rules.Status;
import org.jspecify.annotations.Nullable;

/** The racers side by side, with their names, energy and wins, and a frame around whoever's turn it is. */
final class Lineup extends ScaledDrawing {
    private static final int WIDTH = 256;

    private @Nullable Attempt run;

    Lineup() {
        super(WIDTH, 74);
        setName("Racers");
    }

    void show(Attempt race) {
        run = race;
        describe(race.racers().get(race.game().seat()).title() + " to move");
        repaint();
    }

    @Override
    protected void draw(ScenePen pen) {
        Attempt race = run;
        for (int seat = 0; race != null && seat < race.racers().size(); seat++) {
            double room = (double) WIDTH / race.racers().size();
            Racer racer = race.racers().get(seat);
            PlayerView view = race.game().view(seat);
            boolean out = view.status() == Status.LOST;
            ScenePen placed = pen.at((seat + 0.5) * room, 0).faded(out ? 0.45 : 1);
            if (seat == race.game().seat()) {
                Shape frame = ScenePen.box(2 - room / 2, 1, room - 4, 72, 12);
                placed.fill(frame, Ink.CARD.color());
                placed.line(frame, Ink.ACCENT.color(), 2);
            }
            placed.sprite(racer.avatar().sprite(), 0, 22, 38);
            ScenePen naming = placed.bold(12);
            naming.centred(naming.cutTo(racer.title(), room - 10), 0, 49, Ink.TEXT.color());
            String energy = (racer.isBot() ? "Bot " : "") + (out ? "out" : Numbers.grouped(view.energy()));
            placed.plain(12).centred(energy, 0, 63, Ink.TEXT.color());
            if (racer.wins() > 0) {
                placed.inked(ScenePen.disc(20, 13, 8), ScenePen.GOLD);
                placed.bold(11).centred(Integer.toString(racer.wins()), 20, 13, ScenePen.INK);
            }
        }
    }
}
