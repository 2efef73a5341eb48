package koban.rules;

import java.util.ArrayList;
import java.util.List;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.chest.Offer;
import org.jspecify.annotations.Nullable;

/** Decides what is allowed. It judges from the player's view alone, so a refusal gives no secret away. */
final class Referee {
    private static final List<Action> MOVES = List.of(
            new Action.Move(Direction.UP),
            new Action.Move(Direction.LEFT),
            new Action.Move(Direction.RIGHT),
            new Action.Move(Direction.DOWN));

    private Referee() {}

    static List<Action> allowed(PlayerView view) {
        List<Action> actions = new ArrayList<>(MOVES);
        Offer offer = view.offer();
        if (offer instanceof Offer.Locked locked) {
            actions.addAll(List.of(new Action.PickBlind(), new Action.Reveal()));
            for (int card = 0; card < locked.choices(); card++) {
                actions.add(new Action.Pick(card));
            }
        } else if (offer instanceof Offer.Hunter) {
            actions.addAll(List.of(new Action.Fight(), new Action.RollDice()));
        } else if (offer instanceof Offer.Fight) {
            actions.addAll(List.of(new Action.Strike(), new Action.Guard()));
            for (int jutsu = 0; jutsu < view.jutsu().size(); jutsu++) {
                actions.add(new Action.Cast(jutsu));
            }
            actions.add(new Action.Flee());
        }
        actions.add(new Action.Buy(view.buyableEnergy()));
        actions.removeIf(action -> refusal(view, action) != null);
        return actions;
    }

    /** Whether no move can be paid for, even by buying energy, and no chest is on offer. */
    static boolean isStranded(PlayerView view) {
        return !canPayForAStep(view) && view.offer() == null;
    }

    static boolean canPayForAStep(PlayerView view) {
        int within = view.energy() + view.buyableEnergy();
        for (Direction direction : Direction.ALL) {
            int cost = view.cost(direction);
            if (cost != TileMap.BLOCKED && cost <= within) {
                return true;
            }
        }
        return false;
    }

    static @Nullable Refusal refusal(PlayerView view, Action action) {
        Refusal over = view.status() == Status.PLAYING ? null : Refusal.GAME_OVER;
        Refusal outsideAFight = first(over, view.isFighting() ? Refusal.IN_FIGHT : null);
        Refusal inAFight = first(over, view.isFighting() ? null : Refusal.NO_FIGHT);
        return switch (action.kind()) {
            case RESET, RESEED -> null;
            case WAIT -> first(over, ((Action.Wait) action).seconds() > 0 ? null : Refusal.BAD_AMOUNT);
            case STRIKE, GUARD, FLEE -> inAFight;
            case CAST -> first(inAFight, ofCast(view, (Action.Cast) action));
            case MOVE -> first(outsideAFight, ofMove(view, ((Action.Move) action).direction()));
            case BUY -> first(outsideAFight, ofPurchase(view, ((Action.Buy) action).energy()));
            case FIGHT, ROLL_DICE ->
                first(outsideAFight, view.offer() instanceof Offer.Hunter ? null : Refusal.NO_HUNTER_CHEST);
            case REVEAL, PICK, PICK_BLIND -> first(outsideAFight, ofOpening(view, action));
        };
    }

    private static @Nullable Refusal first(@Nullable Refusal one, @Nullable Refusal other) {
        return one == null ? other : one;
    }

    private static @Nullable Refusal ofCast(PlayerView view, Action.Cast cast) {
        if (cast.jutsu() < 0 || cast.jutsu() >= view.jutsu().size()) {
            return Refusal.NO_SUCH_JUTSU;
        }
        return view.jutsu().get(cast.jutsu()).chakra() > view.chakra() ? Refusal.NO_CHAKRA : null;
    }

    private static @Nullable Refusal ofMove(PlayerView view, Direction direction) {
        int cost = view.cost(direction);
        if (cost == TileMap.BLOCKED) {
            Pos to = view.at().step(direction);
            if (!view.area().contains(to)) {
                return Refusal.OFF_MAP;
            }
            return view.groundCost(to.x(), to.y()) == TileMap.BLOCKED ? Refusal.BLOCKED : Refusal.NO_KEY;
        }
        return cost > view.energy() ? Refusal.TOO_COSTLY : null;
    }

    private static @Nullable Refusal ofPurchase(PlayerView view, int energy) {
        if (view.energyPrice() == 0) {
            return Refusal.NO_EXCHANGE;
        }
        if (energy <= 0) {
            return Refusal.BAD_AMOUNT;
        }
        if (energy > view.settings().maxEnergy() - view.energy()) {
            return Refusal.OVER_MAX_ENERGY;
        }
        Integer forSale = view.energyForSale();
        if (forSale != null && energy > forSale) {
            return Refusal.SOLD_OUT;
        }
        return energy > view.buyableEnergy() ? Refusal.NO_RYO : null;
    }

    private static @Nullable Refusal ofOpening(PlayerView view, Action action) {
        if (!(view.offer() instanceof Offer.Locked chest)) {
            return Refusal.NO_LOCKED_CHEST;
        }
        if (action instanceof Action.Reveal) {
            if (chest.items() != null) {
                return Refusal.ALREADY_REVEALED;
            }
            return chest.revealCost() > view.chakra() ? Refusal.NO_CHAKRA : null;
        }
        if (action instanceof Action.Pick pick) {
            if (chest.items() == null) {
                return Refusal.NOT_REVEALED;
            }
            return pick.card() < 0 || pick.card() >= chest.choices() ? Refusal.NO_SUCH_CARD : null;
        }
        return null;
    }
}
