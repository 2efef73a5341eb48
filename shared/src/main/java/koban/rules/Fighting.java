package koban.rules;

import java.util.Objects;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Jutsu;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.event.Event.GuardianHurt.Source;
import koban.rules.event.Event.GuardianMoved.Defence;

/** One turn of a fight: the avatar acts, venom bites, and a guardian still standing makes the move that it showed. */
final class Fighting {
    private final Turn turn;
    private final Duel duel;
    private final Offer.Fight shown;
    private int guardianHp;
    private int venom;
    private int percentReturned;
    private Defence defence = Defence.NONE;

    private Fighting(Turn turn) {
        this.turn = turn;
        duel = Objects.requireNonNull(turn.duel);
        shown = (Offer.Fight) Objects.requireNonNull(turn.shown.offer());
        guardianHp = duel.hp();
        venom = duel.venom();
    }

    static void begin(Turn turn) {
        Guardian guardian = turn.rolls.guardian(turn.at);
        turn.duel = Duel.against(guardian, turn.settings, turn.pieces);
        turn.events.add(new Event.FightStarted(guardian));
    }

    static void play(Turn turn, Action action) {
        Fighting fighting = new Fighting(turn);
        if (action instanceof Action.Flee) {
            fighting.flee();
        } else {
            fighting.exchangeBlows(action);
        }
    }

    private void flee() {
        turn.hp -= shown.fleeDamage();
        turn.duel = null;
        turn.events.add(new Event.Fled(shown.fleeDamage()));
    }

    private void exchangeBlows(Action action) {
        if (action instanceof Action.Cast cast) {
            cast(turn.gear.jutsu().get(cast.jutsu()));
        } else if (action instanceof Action.Guard) {
            defence = Defence.GUARDED;
        } else {
            hurt(shown.strikeDamage(), Source.STRIKE);
        }
        hurt(venom, Source.VENOM);
        if (guardianHp > 0) {
            answer();
        }
        turn.duel = new Duel(duel.guardian(), guardianHp, duel.turn() + 1, defence == Defence.GUARDED, venom);
        if (guardianHp == 0 && turn.hp > 0) {
            win();
        }
    }

    private void cast(Jutsu jutsu) {
        turn.chakra -= jutsu.chakra();
        turn.events.add(new Event.Cast(jutsu));
        switch (jutsu.kind()) {
            case SPARK, FIREBALL -> hurt(jutsu.power(), Source.JUTSU);
            case THUNDER -> {
                hurt(jutsu.power(), Source.JUTSU);
                defence = Defence.STUNNED;
            }
            case MEND -> turn.events.add(new Event.Healed(turn.heal(jutsu.power())));
            case LEECH -> {
                hurt(jutsu.power(), Source.JUTSU);
                turn.events.add(new Event.Healed(turn.heal(jutsu.power())));
            }
            case VENOM -> venom += jutsu.power();
            case MIRROR -> {
                defence = Defence.MIRRORED;
                percentReturned = jutsu.power();
            }
        }
    }

    private void answer() {
        int blow = switch (defence) {
            case NONE -> shown.damage();
            case GUARDED -> shown.guardedDamage();
            case STUNNED, MIRRORED -> 0;
        };
        int damage = Math.min(turn.hp, blow);
        turn.hp -= damage;
        turn.events.add(new Event.GuardianMoved(shown.nextMove(), damage, defence));
        hurt(shown.damage() * percentReturned / 100, Source.JUTSU);
        if (damage > 0 && turn.hp > 0) {
            hurt(turn.gear.total(Effect.THORNS), Source.THORNS);
        }
    }

    private void hurt(int blow, Source source) {
        int damage = Math.min(guardianHp, blow);
        if (damage > 0) {
            guardianHp -= damage;
            turn.events.add(new Event.GuardianHurt(damage, source));
        }
    }

    private void win() {
        turn.duel = null;
        turn.sites = turn.sites.beatGuardian(turn.tile());
        turn.events.add(new Event.GuardianBeaten(duel.guardian()));
        Chests.gainPiece(turn);
    }
}
