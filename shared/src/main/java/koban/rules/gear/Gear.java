package koban.rules.gear;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.content.Effect;
import koban.content.Item;
import koban.content.Jutsu;

/** The items that an avatar carries, and what they add up to. */
public final class Gear {
    /** Known from the start. */
    private static final Jutsu SPARK = new Jutsu(Jutsu.Kind.SPARK, 18);

    public static final Gear NONE = new Gear(List.of());

    private final List<Item> items;
    private final List<Jutsu> jutsu;
    private final int[] totals = new int[Effect.values().length];

    public Gear(List<Item> items) {
        this.items = List.copyOf(items);
        Map<Jutsu.Kind, Jutsu> known = new LinkedHashMap<>();
        known.put(SPARK.kind(), SPARK);
        for (Item item : items) {
            totals[item.effect().ordinal()] += item.amount();
            Jutsu.Kind kind = item.effect().teaches();
            if (kind != null) {
                known.merge(
                        kind,
                        new Jutsu(kind, item.amount()),
                        (old, copy) -> new Jutsu(kind, old.power() + copy.power() / 2));
            }
        }
        this.jutsu = List.copyOf(known.values());
    }

    /** In the order found. */
    public List<Item> items() {
        return items;
    }

    /** In the order learnt. Each further copy of a scroll adds half of its power. */
    public List<Jutsu> jutsu() {
        return jutsu;
    }

    public int total(Effect effect) {
        return totals[effect.ordinal()];
    }

    /** An amount less the percentage that an effect takes off it. What was above 0 stays so. */
    public int lessened(int amount, Effect effect) {
        int percentOff = effect.counted(total(effect));
        return amount <= 1 || percentOff == 0 ? amount : (int) Math.max(1, amount * (100L - percentOff) / 100);
    }

    public Gear with(Item item) {
        List<Item> more = new ArrayList<>(items);
        more.add(item);
        return new Gear(more);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Gear gear && items.equals(gear.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}
