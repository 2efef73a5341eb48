package koban.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import koban.content.Effect;
import koban.content.Item;
import koban.geometry.Pos;
import koban.map.KeyColor;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import koban.rules.explore.Knowledge;
import koban.rules.fight.Duel;
import koban.rules.gear.Gear;
import org.jspecify.annotations.Nullable;

/** The scratch copy of the acting avatar that one allowed action changes, and that then becomes the next game. */
final class Turn {
    final Game game;
    /** The view before the action: prices are taken from it, so that they are the ones that were shown. */
    final PlayerView shown;

    final TileMap map;
    final Settings settings;
    final Rolls rolls;
    final List<Event> events = new ArrayList<>();

    Sites sites;
    Pos at;
    boolean walkedIn;
    int steps;
    int energy;
    int hp;
    int chakra;
    long ryo;
    int bought;
    Gear gear;
    Set<KeyColor> keys;
    Knowledge knowledge;
    int pieces;

    @Nullable
    Duel duel;

    boolean won;
    private int elapsed;

    Turn(Game game) {
        Avatar avatar = game.avatars().get(game.seat());
        this.game = game;
        shown = game.view();
        map = game.map();
        settings = map.settings();
        rolls = game.setup().rolls();
        sites = game.sites();
        elapsed = game.elapsed();
        at = avatar.at();
        walkedIn = avatar.walkedIn();
        steps = avatar.steps();
        energy = avatar.energy();
        hp = avatar.hp();
        chakra = avatar.chakra();
        ryo = avatar.ryo();
        bought = avatar.bought();
        gear = avatar.gear();
        keys = avatar.keys();
        knowledge = avatar.knowledge();
        pieces = avatar.pieces();
        duel = avatar.duel();
    }

    int tile() {
        return Knowledge.tile(map, at);
    }

    void gain(Item item) {
        gear = gear.with(item);
        hp += item.effect() == Effect.HP ? item.amount() : 0;
        chakra += item.effect() == Effect.CHAKRA ? item.amount() : 0;
        sense(false);
    }

    void sense(boolean afterStep) {
        knowledge = knowledge.sensing(map, at, gear.total(Effect.SENSE), afterStep);
    }

    void passTime(int seconds) {
        Integer timer = settings.timer();
        elapsed = (int) Math.min((long) elapsed + seconds, timer == null ? Integer.MAX_VALUE : timer);
    }

    Step finish() {
        int seat = game.seat();
        boolean moved = steps != game.avatars().get(seat).steps();
        Avatar[] avatars = game.avatars().toArray(new Avatar[0]);
        Status status = won ? Status.WON : Status.PLAYING;
        avatars[seat] = new Avatar(
                at, walkedIn, steps, energy, hp, chakra, ryo, bought, gear, keys, knowledge, pieces, duel, status,
                null);
        if (won) {
            events.add(new Event.Won(seat));
        }
        settleDefeats(avatars);
        int next = moved || avatars[seat].status() != Status.PLAYING ? nextSeat(avatars, seat) : seat;
        if (next != seat) {
            events.add(new Event.TurnPassed(next));
        }
        return new Step(new Game(game.setup(), List.of(avatars), next, sites, elapsed), List.copyOf(events), null);
    }

    private void settleDefeats(Avatar[] avatars) {
        Game unsettled = new Game(game.setup(), List.of(avatars), game.seat(), sites, elapsed);
        for (int seat = 0; seat < avatars.length; seat++) {
            Defeat defeat = avatars[seat].status() == Status.PLAYING ? defeatOf(unsettled.view(seat)) : null;
            if (defeat != null) {
                avatars[seat] = avatars[seat].defeated(defeat);
                events.add(new Event.Lost(seat, defeat));
            }
        }
    }

    private @Nullable Defeat defeatOf(PlayerView view) {
        Integer timeLeft = view.timeLeft();
        if (won) {
            return Defeat.OUTRUN;
        }
        if (view.hp() == 0) {
            return Defeat.HP;
        }
        if (timeLeft != null && timeLeft == 0) {
            return Defeat.TIME;
        }
        return Referee.isStranded(view) ? Defeat.ENERGY : null;
    }

    private static int nextSeat(Avatar[] avatars, int seat) {
        for (int i = 1; i < avatars.length; i++) {
            if (avatars[(seat + i) % avatars.length].status() == Status.PLAYING) {
                return (seat + i) % avatars.length;
            }
        }
        return seat;
    }
}
