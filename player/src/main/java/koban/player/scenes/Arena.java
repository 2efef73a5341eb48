package koban.player.scenes;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import koban.board.art.Art;
import koban.board.art.Lettering;
import koban.board.theme.Ink;
import koban.content.Guardian;
import koban.content.Jutsu;
import koban.player.effects.Animator;
import koban.player.effects.Tween;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** The avatar and the guardian face to face, trading the blows of the last turn. */
final class Arena extends ScaledDrawing {
    private static final int WIDTH = 590;
    private static final int AVATAR_X = 120;
    private static final int GUARDIAN_X = 460;
    private static final int GROUND = 176;

    private final SceneScript script;
    private final Offer.Fight fight;
    private final int guardianHp;
    private final Tween turn;
    private int dealt;
    private int taken;
    private int healed;
    private @Nullable Jutsu cast;
    private Event.@Nullable GuardianMoved answer;

    Arena(SceneScript script, Offer.Fight fight, int guardianHp, List<Event> events) {
        super(WIDTH, 232);
        this.script = script;
        this.fight = fight;
        this.guardianHp = guardianHp;
        events.forEach(this::note);
        turn = script.animator().start(this, 3 * Animator.BLOW_MILLIS);
        describe(fight.guardian().name() + ", " + guardianHp + " HP."
                + (guardianHp > 0
                        ? " Next: " + GameWords.name(fight.nextMove()) + ", " + fight.damage() + " damage."
                        : ""));
    }

    private void note(Event event) {
        if (event instanceof Event.GuardianHurt hurt) {
            dealt += hurt.damage();
        } else if (event instanceof Event.GuardianMoved moved) {
            answer = moved;
            taken = moved.damage();
        } else if (event instanceof Event.Healed mended) {
            healed += mended.hp();
        } else if (event instanceof Event.Cast casting) {
            cast = casting.jutsu();
        }
    }

    @Override
    protected void draw(ScenePen pen) {
        Shape backdrop = ScenePen.box(0, 0, WIDTH, GROUND + 10, 16);
        pen.fill(backdrop, Ink.DESK.withAlpha(0.55));
        pen.fill(ScenePen.disc(GUARDIAN_X, 88, 80), Ink.HP.withAlpha(0.2));
        drawGuardian(pen);
        drawAvatar(pen);
        drawBlows(pen);
        if (guardianHp > 0) {
            drawNextMove(pen.at(WIDTH / 2.0 - 8, 84));
        } else if (turn.part(0.4, 1) > 0) {
            double grown = Tween.popped(turn.part(0.4, 1));
            ScenePen prize = pen.at(GUARDIAN_X, 92).scaled(grown, grown);
            prize.rays(0, 0, 86, 0);
            prize.sprite(Art.MAP_PIECE, 0, 0, 110);
        }
        PlayerView view = script.view();
        String own = script.avatar().title() + " (" + view.chakra() + " chakra)";
        drawBar(pen, AVATAR_X, own, view.hp(), taken * (1 - turn.part(0.45, 0.8)), view.maxHp());
        String name = fight.guardian().name() + (fight.venom() > 0 ? " (venom " + fight.venom() + ")" : "");
        drawBar(pen, GUARDIAN_X, name, guardianHp, dealt * (1 - turn.part(0.12, 0.45)), fight.maxHp());
    }

    private void drawGuardian(ScenePen pen) {
        double lunge = taken > 0 ? Tween.arch(turn.part(0.33, 0.6)) * 170 : 0;
        double shake = dealt > 0 ? Tween.shaken(turn.part(0.12, 0.4)) * 10 : 0;
        double fall = guardianHp == 0 ? turn.part(0.25, 0.6) : 0;
        if (fall < 1) {
            ScenePen placed = pen.at(GUARDIAN_X - lunge + shake, GROUND).faded(1 - fall);
            placed.fill(new Ellipse2D.Double(-60, -12, 120, 18), ScenePen.translucent(Color.BLACK, 0.15));
            placed.sprite(Art.guardian(script.map(), fight.guardian()), 0, -86 + 20 * fall, 176);
        }
    }

    private void drawAvatar(ScenePen pen) {
        double lunge = dealt > 0 && cast == null && !guarded() ? Tween.arch(turn.part(0, 0.26)) * 200 : 0;
        double shake = taken > 0 ? Tween.shaken(turn.part(0.45, 0.75)) * 9 : 0;
        ScenePen placed = pen.at(AVATAR_X + lunge + shake, GROUND);
        placed.sprite(script.avatar().sprite(), 0, -62, 132);
        if (guarded() || (guardianHp > 0 && fight.countering())) {
            placed.sprite(Art.SHIELD, 58, -44, 56);
        }
    }

    private boolean guarded() {
        return answer != null && answer.defence() == Event.GuardianMoved.Defence.GUARDED;
    }

    private void drawBlows(ScenePen pen) {
        double flight = turn.part(0, 0.16);
        if (cast != null && dealt > 0 && flight < 1) {
            pen.sprite(Art.jutsu(cast.kind()), AVATAR_X + (GUARDIAN_X - AVATAR_X) * flight, 100, 60);
        }
        // Beside the prize, the last blow would read as its price.
        if (dealt > 0 && (guardianHp > 0 || turn.part(0.6, 1) == 0)) {
            drawNumber(pen, "−" + dealt, GUARDIAN_X + 84, turn.part(0.12, 0.4), ScenePen.GOLD);
        }
        if (healed > 0) {
            drawNumber(pen, "+" + healed, AVATAR_X + 70, turn.part(0.05, 0.3), new Color(0x2f7040));
        }
        if (answer != null && answer.defence() != Event.GuardianMoved.Defence.NONE && !guarded()) {
            double over = answer.defence() == Event.GuardianMoved.Defence.STUNNED ? GUARDIAN_X - 40 : AVATAR_X - 40;
            drawNumber(pen, GameWords.name(answer.defence()), over, turn.part(0.45, 0.75), ScenePen.PARCHMENT);
        } else if (taken > 0) {
            drawNumber(pen, "−" + taken, AVATAR_X - 66, turn.part(0.45, 0.75), ScenePen.RED);
        }
    }

    /** The number stays, so that the last turn can be read at leisure. */
    private static void drawNumber(ScenePen pen, String text, double x, double progress, Color color) {
        if (progress > 0) {
            Lettering.tag(pen.g(), text, x, 70 - 40 * Tween.eased(progress), 18, color);
        }
    }

    private void drawNextMove(ScenePen pen) {
        boolean heavy = fight.nextMove() == Guardian.Move.SMASH;
        Path2D tail = new Path2D.Double();
        tail.moveTo(61, -12);
        tail.lineTo(82, 0);
        tail.lineTo(61, 12);
        Color paper = heavy ? ScenePen.RED : ScenePen.PARCHMENT;
        Color ink = heavy ? Color.WHITE : ScenePen.INK;
        pen.inked(ScenePen.box(-62, -44, 124, 88, 18), paper);
        pen.inked(tail, paper);
        pen.plain(12).centred("Next move", 0, -26, ink);
        pen.bold(21).centred(GameWords.name(fight.nextMove()), 0, -2, ink);
        pen.bold(14).centred(fight.damage() == 0 ? "no damage" : fight.damage() + " damage", 0, 24, ink);
    }

    private static void drawBar(ScenePen pen, double middle, String name, int hp, double draining, int maxHp) {
        double left = middle - 110;
        Shape track = ScenePen.box(left, 216, 220, 12, 12);
        pen.fill(track, Ink.LINE.color());
        pen.within(new Rectangle2D.Double(left, 210, 220 * (hp + draining) / maxHp, 24))
                .fill(track, Ink.HP.color());
        ScenePen letters = pen.bold(13);
        String amount = hp + " / " + maxHp;
        letters.text(letters.cutTo(name, 212 - letters.width(amount)), left, 203, Ink.TEXT.color());
        letters.text(amount, left + 220 - letters.width(amount), 203, Ink.TEXT.color());
    }
}
