package koban.player.scenes;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import koban.board.art.Art;
import koban.content.Item;
import koban.player.parts.Choice;
import koban.prose.GameWords;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Event;

/** The scenes with cards: a locked chest, what it gave, and the hunt's reward. */
record ChestScenes(SceneScript script) {
    private static final int FLIP_MILLIS = 650;

    Tableau locked(Offer.Locked chest, boolean justRevealed) {
        List<Item> items = chest.items();
        if (items == null) {
            return faceDown(chest);
        }
        List<Choice> choices = new ArrayList<>();
        List<Cards.Card> cards = new ArrayList<>();
        for (Item item : items) {
            int place = cards.size();
            choices.add(script.choice(
                    KeyEvent.VK_1 + place,
                    "Take card " + (place + 1),
                    item.name(),
                    Art.item(script.map(), item),
                    new Action.Pick(place)));
            cards.add(new Cards.Card(item, true, false));
        }
        choices.add(script.leave());
        Cards picture = flipping(new Cards(script.map(), cards, 0, false), justRevealed ? FLIP_MILLIS : 0);
        picture.onClick(place -> script.perform().accept(new Action.Pick(place)));
        return new Tableau("Take one", "The ryo in the chest comes with whichever you choose.", picture, choices);
    }

    Tableau loot(Offer.Locked chest, Event.Loot loot) {
        List<Item> known = chest.items();
        List<Cards.Card> cards = new ArrayList<>();
        for (int place = 0; place < chest.choices(); place++) {
            cards.add(
                    place == loot.card()
                            ? new Cards.Card(loot.item(), known == null, false)
                            : new Cards.Card(known == null ? null : known.get(place), false, true));
        }
        Cards picture = flipping(new Cards(script.map(), cards, loot.ryo(), true), FLIP_MILLIS);
        String use = loot.item().effect().teaches() != null
                ? "You can cast its jutsu in any fight."
                : "It works by itself from now on.";
        return new Tableau("You take " + GameWords.the(loot.item().name()), use, picture, script.onward());
    }

    Tableau reward(Event.HuntReward reward) {
        List<Cards.Card> cards = reward.items().stream()
                .map(item -> new Cards.Card(item, true, false))
                .toList();
        return new Tableau(
                "The map is whole!",
                "A cross now marks the treasure on the board, and this is your reward.",
                flipping(new Cards(script.map(), cards, reward.ryo(), true), 2 * FLIP_MILLIS),
                script.onward());
    }

    private Tableau faceDown(Offer.Locked chest) {

        int chakra = script.view().chakra();
        String price = chest.revealCost() > chakra
                ? "Needs " + chest.revealCost() + " chakra"
                : chest.revealCost() + " of your " + chakra + " chakra";
        Cards picture = new Cards(
                script.map(), Collections.nCopies(chest.choices(), new Cards.Card(null, false, false)), 0, false);
        return new Tableau(
                "A locked chest",
                chest.choices() == 1
                        ? "Its card is yours, with any ryo inside."
                        : "One card is yours, with any ryo inside. Trust to luck, or pay to look first.",
                picture,
                List.of(
                        script.choice(KeyEvent.VK_B, "Pick blind", "Free", Art.OPEN_CHEST, new Action.PickBlind()),
                        script.choice(KeyEvent.VK_R, "Reveal", price, Art.CHAKRA, new Action.Reveal()),
                        script.leave()));
    }

    private Cards flipping(Cards cards, int millis) {
        cards.flip(script.animator().start(cards, millis));
        return cards;
    }
}
