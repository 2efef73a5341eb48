package koban.rules;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import koban.content.Effect;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.rules.event.Event;
import koban.rules.explore.Knowledge;

/** The energy grid: paying for a step, and what the tile entered does. */
final class Walking {
    private static final int HP_A_NEW_TILE = 2;
    private static final int CHAKRA_A_NEW_TILE = 1;

    private Walking() {}

    static void move(Turn turn, Direction direction) {
        Pos from = turn.at;
        int cost = turn.shown.cost(direction);
        turn.at = from.step(direction);
        turn.walkedIn = true;
        turn.energy -= cost;
        turn.steps++;
        turn.events.add(new Event.Moved(from, turn.at, cost));
        arrive(turn, turn.knowledge.entering(turn.map, turn.at, turn.game.treasure()));
        Feature feature = turn.map.feature(turn.at);
        if (feature != null && !turn.sites.spent().contains(turn.tile())) {
            ruleOf(feature).accept(turn);
        }
        turn.won = turn.at.equals(turn.game.treasure()) && turn.walkedIn;
    }

    static void buy(Turn turn, int energy) {
        long price = (long) energy * turn.shown.energyPrice();
        turn.energy += energy;
        turn.ryo -= price;
        turn.bought += turn.settings.energyForSale() == null ? 0 : energy;
        turn.events.add(new Event.Bought(energy, price));
    }

    private static void arrive(Turn turn, Knowledge learnt) {
        if (!turn.knowledge.visited().contains(turn.tile())) {
            turn.hp = Math.min(turn.hp + HP_A_NEW_TILE, turn.shown.maxHp());
            turn.chakra = Math.min(turn.chakra + CHAKRA_A_NEW_TILE, turn.shown.maxChakra());
        }
        turn.knowledge = learnt;
        turn.sense(turn.walkedIn);
    }

    private static Consumer<Turn> ruleOf(Feature feature) {
        return switch (feature.kind()) {
            case TREASURE, GATE, LANDMARK -> turn -> {};
            case MOUND -> Mounds::dig;
            case KEY -> turn -> take(turn, ((Feature.Key) feature).color());
            case PORTAL -> turn -> teleport(turn, ((Feature.Portal) feature).to());
            case BONUS -> turn -> collect(turn, (Feature.Bonus) feature);
            case PENALTY -> turn -> suffer(turn, (Feature.Penalty) feature);
            case SIGN -> turn -> turn.events.add(new Event.Sign(turn.at, ((Feature.Sign) feature).text()));
            case CHEST -> turn -> Chests.enter(turn, ((Feature.Chest) feature).locked());
            case RUIN -> Chests::enterRuin;
        };
    }

    /** The key is not spent, so that it is there for every racer. */
    private static void take(Turn turn, KeyColor color) {
        if (!turn.keys.contains(color)) {
            Set<KeyColor> more = EnumSet.of(color);
            more.addAll(turn.keys);
            turn.keys = Set.copyOf(more);
            turn.events.add(new Event.KeyTaken(turn.at, color));
        }
    }

    private static void teleport(Turn turn, Pos to) {
        turn.events.add(new Event.Teleported(turn.at, to));
        turn.at = to;
        turn.walkedIn = false;
        arrive(turn, turn.knowledge.landing(turn.map, to, turn.game.treasure()));
    }

    private static void collect(Turn turn, Feature.Bonus bonus) {
        long offered = bonus.energy() * (100L + turn.gear.total(Effect.BOUNTY)) / 100;
        int energy = (int) Math.min(offered, turn.settings.maxEnergy() - turn.energy);
        turn.energy += energy;
        turn.ryo += bonus.ryo();
        turn.sites = turn.sites.spend(turn.tile());
        turn.events.add(new Event.Bonus(turn.at, energy, bonus.ryo(), bonus.text()));
    }

    private static void suffer(Turn turn, Feature.Penalty penalty) {
        int energy = Math.min(turn.energy, turn.shown.energyLoss(penalty.energy()));
        int ryo = (int) Math.min(turn.ryo, turn.gear.lessened(penalty.ryo(), Effect.WARD));
        turn.energy -= energy;
        turn.ryo -= ryo;
        turn.sites = turn.sites.spring(turn.tile(), penalty);
        turn.events.add(new Event.Penalty(turn.at, energy, ryo, penalty.text()));
        if (penalty.toStart() && turn.energy > 0) {
            turn.events.add(new Event.SentBack(turn.at, turn.map.start()));
            turn.at = turn.map.start();
            turn.walkedIn = false;
            turn.sense(false);
        }
    }
}
