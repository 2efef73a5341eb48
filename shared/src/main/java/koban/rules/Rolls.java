package koban.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.rules.chest.Formulas;
import koban.rules.dice.Dice;

/** Every roll of a game. Each depends on the seed, its purpose and its tile alone, so none can be rolled again. */
record Rolls(long seed, Settings settings) {
    // Changing one of these numbers changes every shared seed's game.
    private static final int RUIN = 1;
    private static final int DIE = 2;
    private static final int CARDS = 3;
    private static final int BLIND_PICK = 4;
    private static final int RYO = 5;
    private static final int GUARDIAN = 6;
    private static final int REWARD = 7;
    private static final int REGION = 8;
    private static final int BURIAL = 9;
    private static final int CROSSING_OUT = 10;

    private static final int COMPONENT_PERCENT = 60;
    private static final int RARE_COMPONENT_PERCENT = 22;

    Pos burial(List<Pos> places) {
        return Dice.stream(seed, BURIAL).pick(places);
    }

    /** Half of some wrong mounds, rounded up. Any half is as likely, so what is left says nothing more. */
    List<Pos> crossedOut(List<Pos> wrong) {
        return wrong.stream()
                .sorted(Comparator.comparingLong(
                        mound -> dice(CROSSING_OUT, mound).nextLong()))
                .limit((wrong.size() + 1) / 2)
                .sorted()
                .toList();
    }

    boolean ruinHoldsChest(Pos at, boolean huntOn) {
        return dice(RUIN, at)
                .chance(settings.odds().ruin() + (huntOn ? settings.odds().huntBoost() : 0));
    }

    int die(Pos at) {
        return dice(DIE, at).between(1, 100);
    }

    List<Item> cards(Pos at) {
        Dice dice = dice(CARDS, at);
        List<Item> cards = new ArrayList<>();
        while (cards.size() < Formulas.choices(settings)) {
            List<Item> others = new ArrayList<>(Items.ofKind(cardKind(dice)));
            others.removeAll(cards);
            cards.add(dice.pick(others));
        }
        return List.copyOf(cards);
    }

    private Item.Kind cardKind(Dice dice) {
        if (dice.chance(Formulas.artifactPercent(settings))) {
            return Item.Kind.ARTIFACT;
        }
        int roll = dice.below(100);
        if (roll < COMPONENT_PERCENT) {
            return Item.Kind.COMPONENT;
        }
        return roll < COMPONENT_PERCENT + RARE_COMPONENT_PERCENT ? Item.Kind.RARE_COMPONENT : Item.Kind.SCROLL;
    }

    int blindPick(Pos at, int choices) {
        return dice(BLIND_PICK, at).below(choices);
    }

    int ryo(Pos at) {
        return Formulas.ryoBonus(settings, dice(RYO, at).between(0, Formulas.RYO_SPREAD));
    }

    Guardian guardian(Pos at) {
        return dice(GUARDIAN, at).pick(Guardians.all());
    }

    List<Item> rewardItems() {
        Dice dice = Dice.stream(seed, REWARD);
        return Formulas.huntReward(settings).items().stream()
                .map(kind -> dice.pick(Items.ofKind(kind)))
                .toList();
    }

    /**
     * The region that some pieces mark. The seed alone decides where the map is cut, and the treasure only which side
     * is kept, so even a player who knows the seed learns no more than the region.
     */
    Area region(Area map, Pos treasure, int pieces) {
        int required = Formulas.piecesNeeded(settings);
        if (pieces >= required) {
            return Area.spanning(treasure, treasure);
        }
        int halvings = 31 - Integer.numberOfLeadingZeros(map.width() * map.height());
        int cutsAPiece = Math.max(1, Math.round((float) halvings / (required + 1)));
        Dice dice = Dice.stream(seed, REGION);
        Area region = map;
        for (int cut = 0; cut < pieces * cutsAPiece; cut++) {
            region = sideWith(treasure, region, dice.between(40, 60));
        }
        return region;
    }

    private static Area sideWith(Pos treasure, Area area, int percent) {
        boolean wide = area.width() >= area.height();
        int first = Math.max(1, (wide ? area.width() : area.height()) * percent / 100);
        Area near = new Area(area.x(), area.y(), wide ? first : area.width(), wide ? area.height() : first);
        return near.contains(treasure) ? near : area.intersection(area.moved(wide ? first : 0, wide ? 0 : first));
    }

    private Dice dice(int purpose, Pos at) {
        return Dice.stream(seed, purpose, at.x(), at.y());
    }
}
