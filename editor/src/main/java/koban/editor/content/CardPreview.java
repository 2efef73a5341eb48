package koban.editor.content;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import koban.board.theme.Theme;
import koban.content.Effect;
import koban.content.Item;
import koban.content.Items;
import koban.editor.controls.Form;
import koban.player.scenes.ScenePreviews;
import koban.prose.GameWords;

/** An item's card as the player will see it, and the rows of its form that speak in the card's words. */
final class CardPreview {
    private CardPreview() {}

    static JComponent beside(EntryDialog<Item> dialog) {
        List<Item.Kind> kinds = List.of(Item.Kind.values());
        List<Effect> effects = List.of(Effect.values());
        Form form = dialog.form;
        dialog.rows
                .instead(
                        Item.KIND,
                        () -> form.choice(
                                Item.KIND.label(),
                                kinds.stream().map(GameWords::name).toList(),
                                () -> dialog.edited().kind().ordinal(),
                                index -> dialog.rows.set(Item.KIND, kinds.get(index))))
                .instead(
                        Item.EFFECT,
                        () -> form.choice(
                                Item.EFFECT.label(),
                                effects.stream()
                                        .map(effect -> effect.wording().replace("{n}", "n"))
                                        .toList(),
                                () -> dialog.edited().effect().ordinal(),
                                index -> dialog.rows.set(Item.EFFECT, effects.get(index))))
                .note(Item.AMOUNT, () -> comparison(dialog.edited().effect()))
                .note(Item.TEXT, () -> "Left empty, the card says what the effect does. {n} stands for the amount.");
        JPanel holder = new JPanel(new BorderLayout());
        holder.setPreferredSize(new Dimension(Theme.scale(228), Theme.scale(354)));
        form.watch(() -> {
            holder.removeAll();
            holder.add(ScenePreviews.card(dialog.map(), dialog.edited()));
            holder.revalidate();
            holder.repaint();
        });
        return holder;
    }

    /** A designer has no other measure of an amount. */
    private static String comparison(Effect effect) {
        int[] amounts = Items.all().stream()
                .filter(item -> item.effect() == effect)
                .mapToInt(Item::amount)
                .sorted()
                .toArray();
        return amounts.length == 1
                ? "The built-in item with this effect has " + amounts[0] + "."
                : "Built-in items with this effect have " + amounts[0] + " to " + amounts[amounts.length - 1] + ".";
    }
}
