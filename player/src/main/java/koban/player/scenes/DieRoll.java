package koban.player.scenes;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.map.Odds;
import koban.player.effects.Animator;
import koban.player.effects.Tween;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.rules.event.Event;

/** A die that tumbles along its odds and comes to rest on its roll. */
final class DieRoll extends ScaledDrawing {
    private static final int WIDTH = 590;
    private static final int MARGIN = 45;

    private final OddsStrip strip;
    private final Event.Dice dice;
    private final String outcome;
    private final Tween roll;

    DieRoll(Odds odds, Event.Dice dice, String outcome, Animator animator) {
        super(WIDTH, 236);
        this.strip = new OddsStrip(odds, WIDTH - 2 * MARGIN);
        this.dice = dice;
        this.outcome = outcome;
        this.roll = animator.start(this, Animator.ROLL_MILLIS * 5 / 4);
        describe("You roll " + dice.roll() + ". " + outcome);
    }

    @Override
    protected void draw(ScenePen pen) {
        strip.draw(pen.at(MARGIN, 116));
        double rolled = roll.part(0, 0.8);
        // Out to the far end and back to the roll, so that every outcome seems possible for a moment.
        double travelled = Tween.eased(rolled) * (199 - dice.roll());
        double number = 100 - Math.abs(99 - travelled);
        double x = MARGIN + strip.placeOf(number);
        Path2D pointer = new Path2D.Double();
        pointer.moveTo(x - 8, 104);
        pointer.lineTo(x + 8, 104);
        pointer.lineTo(x, 121);
        pointer.closePath();
        pen.inked(pointer, ScenePen.RED);
        double bounce = Math.abs(Math.sin(rolled * 4 * Math.PI)) * (1 - rolled) * 26;
        drawDie(pen.at(x, 64 - bounce).turned((1 - Tween.eased(rolled)) * -5 * Math.PI), Math.round(number));
        if (rolled == 1) {
            drawOutcome(pen.at(0, 202).faded(roll.part(0.8, 1)).bold(18));
        }
    }

    private static void drawDie(ScenePen pen, long number) {
        Path2D body = new Path2D.Double();
        Path2D facets = new Path2D.Double();
        for (int corner = 0; corner < 6; corner++) {
            double x = Math.sin(corner * Math.PI / 3);
            double y = Math.cos(corner * Math.PI / 3);
            body.append(new Line2D.Double(38 * x, 38 * y, 38 * x, 38 * y), true);
            facets.append(new Line2D.Double(38 * x, 38 * y, 27 * x, 27 * y), false);
        }
        body.closePath();
        pen.inked(body, new Color(0xe4d5b2));
        pen.line(facets, ScenePen.INK, 1);
        ScenePen face = pen.scaled(0.72, 0.72);
        face.inked(body, new Color(0xfffaf0));
        pen.bold(23).centred(Long.toString(number), 0, 0, ScenePen.INK);
    }

    private void drawOutcome(ScenePen pen) {
        double left = (WIDTH - pen.width(outcome) + 52) / 2;
        Sprite sprite = switch (dice.outcome()) {
            case TRAP -> Art.TRAP;
            case NOTHING -> Art.OPEN_CHEST;
            case PIECE -> Art.MAP_PIECE;
        };
        pen.sprite(sprite, left - 30, 0, 48);
        pen.text(outcome, left, 0, Ink.TEXT.color());
    }
}
