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
        int within = view.energy() + view.buyableEnergy();
        for (Direction direction : Direction.ALL) {
            int cost = view.cost(direction);
            if (cost != TileMap.BLOCKED && cost <= within) {
                return false;
            }
        }
        return view.offer() == null;
    }

    static @Nullable Refusal refusal(PlayerView view, Action action) {
        if (action instanceof Action.Reset || action instanceof Action.Reseed) {
            return null;
        }
        if (view.status() != Status.PLAYING) {
            return Refusal.GAME_OVER;
        }
        if (action instanceof Action.Wait wait) {
            return wait.seconds() > 0 ? null : Refusal.BAD_AMOUNT;
        }
        if (isFightMove(action)) {
            return view.isFighting() ? ofFightMove(view, action) : Refusal.NO_FIGHT;
        }
        if (view.isFighting()) {
            return Refusal.IN_FIGHT;
        }
        if (action instanceof Action.Move move) {
            return ofMove(view, move.direction());
        }
        if (action instanceof Action.Buy buy) {
            return ofPurchase(view, buy.energy());
        }
        if (action instanceof Action.Fight || action instanceof Action.RollDice) {
            return view.offer() instanceof Offer.Hunter ? null : Refusal.NO_HUNTER_CHEST;
        }
        return view.offer() instanceof Offer.Locked locked ? ofOpening(view, locked, action) : Refusal.NO_LOCKED_CHEST;
    }

    private static boolean isFightMove(Action action) {
        return action instanceof Action.Strike
                || action instanceof Action.Guard
                || action instanceof Action.Cast
                || action instanceof Action.Flee;
    }

    private static @Nullable Refusal ofFightMove(PlayerView view, Action action) {
        if (!(action instanceof Action.Cast cast)) {
            return null;
        }
        if (cast.jutsu() < 0 || cast.jutsu() >= view.jutsu().size()) {
            return Refusal.NO_SUCH_JUTSU;
        }
        return view.jutsu().get(cast.jutsu()).chakra() > view.chakra() ? Refusal.NO_CHAKRA : null;
    }

    private static @Nullable Refusal ofMove(PlayerView view, Direction direction) {
        int cost = view.cost(direction);
        if (cost == TileMap.BLOCKED) {
            Pos to = view.at().step(direction);
            return view.area().contains(to) ? Refusal.BLOCKED : Refusal.OFF_MAP;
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
        return energy > view.buyableEnergy() ? Refusal.NO_RYO : null;
    }

    private static @Nullable Refusal ofOpening(PlayerView view, Offer.Locked chest, Action action) {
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
