package koban.rules;

import java.util.Objects;
import java.util.function.Function;
import koban.content.Guardian;
import koban.content.Jutsu;
import koban.rules.event.Event;
import koban.rules.fight.Clash;
import koban.rules.fight.Duel;
import koban.rules.fight.Strength;

/** What a fight does to the game: its start, each exchange, and the flight or the win that ends it. */
final class Fighting {
    private Fighting() {}

    static void begin(Turn turn) {
        Guardian guardian = Contents.of(turn).guardian();
        turn.duel = Duel.against(new Strength(guardian, turn.settings, turn.pieces));
        turn.events.add(new Event.FightStarted(guardian));
    }

    static void flee(Turn turn) {
        int damage = Objects.requireNonNull(turn.duel).offer(turn.gear, turn.hp).fleeDamage();
        turn.hp -= damage;
        turn.duel = null;
        turn.events.add(new Event.Fled(damage));
    }

    static void cast(Turn turn, int known) {
        Jutsu jutsu = turn.gear.jutsu().get(known);
        turn.chakra -= jutsu.chakra();
        exchange(turn, blows -> blows.cast(jutsu));
    }

    static void exchange(Turn turn, Function<Clash, Clash.Aftermath> move) {
        Clash.Aftermath after =
                move.apply(new Clash(Objects.requireNonNull(turn.duel), turn.gear, turn.hp, turn.shown.maxHp()));
        turn.duel = after.duel();
        turn.hp = after.hp();
        turn.events.addAll(after.events());
        if (after.duel().hp() == 0 && turn.hp > 0) {
            turn.duel = null;
            turn.sites = turn.sites.beatGuardian(turn.tile());
            turn.events.add(new Event.GuardianBeaten(after.duel().guardian()));
            Chests.gainPiece(turn);
        }
    }
}
