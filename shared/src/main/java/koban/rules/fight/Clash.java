package koban.rules.fight;

import java.util.ArrayList;
import java.util.List;
import koban.content.Effect;
import koban.content.Jutsu;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.event.Event.GuardianHurt.Source;
import koban.rules.event.Event.GuardianMoved.Defence;
import koban.rules.gear.Gear;

/** One turn of a fight: the avatar acts, venom bites, and a guardian still standing makes the move that it showed. */
public final class Clash {
    private final Duel duel;
    private final Gear gear;
    private final int maxHp;
    private final Offer.Fight shown;
    private final List<Event> events = new ArrayList<>();
    private int hp;
    private int guardianHp;
    private int venom;
    private int percentReturned;
    private Defence defence = Defence.NONE;

    /** What a turn left of the guardian and of the avatar's HP. */
    public record Aftermath(Duel duel, int hp, List<Event> events) {}

    /** For one turn only. */
    public Clash(Duel duel, Gear gear, int hp, int maxHp) {
        this.duel = duel;
        this.gear = gear;
        this.hp = hp;
        this.maxHp = maxHp;
        shown = duel.offer(gear, hp);
        guardianHp = duel.hp();
        venom = duel.venom();
    }

    public Aftermath strike() {
        hurt(shown.strikeDamage(), Source.STRIKE);
        return finish();
    }

    public Aftermath guard() {
        defence = Defence.GUARDED;
        return finish();
    }

    public Aftermath cast(Jutsu jutsu) {
        events.add(new Event.Cast(jutsu));
        switch (jutsu.kind()) {
            case SPARK, FIREBALL -> hurt(jutsu.power(), Source.JUTSU);
            case THUNDER -> {
                hurt(jutsu.power(), Source.JUTSU);
                defence = Defence.STUNNED;
            }
            case MEND -> heal(jutsu.power());
            case LEECH -> {
                hurt(jutsu.power(), Source.JUTSU);
                heal(jutsu.power());
            }
            case VENOM -> venom += jutsu.power();
            case MIRROR -> {
                defence = Defence.MIRRORED;
                percentReturned = jutsu.power();
            }
        }
        return finish();
    }

    private void heal(int amount) {
        int gained = Math.min(amount, maxHp - hp);
        hp += gained;
        events.add(new Event.Healed(gained));
    }

    private Aftermath finish() {
        hurt(venom, Source.VENOM);
        if (guardianHp > 0) {
            answer();
        }
        return new Aftermath(
                new Duel(duel.strength(), guardianHp, duel.turn() + 1, defence == Defence.GUARDED, venom), hp, events);
    }

    private void answer() {
        int blow = switch (defence) {
            case NONE -> shown.damage();
            case GUARDED -> shown.guardedDamage();
            case STUNNED, MIRRORED -> 0;
        };
        int damage = Math.min(hp, blow);
        hp -= damage;
        events.add(new Event.GuardianMoved(shown.nextMove(), damage, defence));
        hurt((long) shown.damage() * percentReturned / 100, Source.JUTSU);
        if (damage > 0 && hp > 0) {
            hurt(gear.total(Effect.THORNS), Source.THORNS);
        }
    }

    private void hurt(long blow, Source source) {
        int damage = (int) Math.min(guardianHp, blow);
        if (damage > 0) {
            guardianHp -= damage;
            events.add(new Event.GuardianHurt(damage, source));
        }
    }
}
