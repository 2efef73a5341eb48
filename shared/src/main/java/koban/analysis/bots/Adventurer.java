package koban.analysis.bots;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import koban.analysis.deduction.Deduction;
import koban.content.Item;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** Deals with every chest that it comes to, and leaves the walking to an explorer. */
final class Adventurer implements Bot {
    /** It starts no fight that would leave it with less of its HP than this: a person would want room for a slip. */
    private static final int CAUTION_PERCENT = 20;

    private final Priorities priorities = new Priorities(true);
    private final Explorer explorer;
    private @Nullable Tactics tactics;

    Adventurer(Dice dice, Function<PlayerView, Deduction> firstLook) {
        explorer = new Explorer(dice, firstLook, priorities);
    }

    @Override
    public Optional<Action> next(PlayerView view) {
        Offer offer = view.offer();
        if (offer == null) {
            return explorer.next(view);
        }
        return Optional.of(offer instanceof Offer.Locked chest ? open(view, chest) : face(view));
    }

    /** Fights a guardian that it can see its way to beating, and otherwise trusts the dice. */
    private Action face(PlayerView view) {
        if (tactics == null || !tactics.fits(view)) {
            tactics = Tactics.toWin(view, view.isFighting() ? 0 : view.maxHp() * CAUTION_PERCENT / 100);
        }
        priorities.setDaunted(tactics == null);
        if (tactics == null) {
            return view.isFighting() ? new Action.Flee() : new Action.RollDice();
        }
        return tactics.next();
    }

    /** Chakra is kept for the guardians until the hunt is over. */
    private static Action open(PlayerView view, Offer.Locked chest) {
        List<Item> cards = chest.items();
        if (cards != null) {
            return new Action.Pick(IntStream.range(0, cards.size())
                    .boxed()
                    .max(Comparator.comparing(card -> cards.get(card).kind()))
                    .orElseThrow());
        }
        Hunt hunt = view.hunt();
        boolean spare = hunt == null ? view.chakra() == view.maxChakra() : hunt.isComplete();
        return spare && chest.choices() > 1 && view.chakra() >= chest.revealCost()
                ? new Action.Reveal()
                : new Action.PickBlind();
    }
}
