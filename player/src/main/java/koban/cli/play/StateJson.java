package koban.cli.play;

import java.util.List;
import java.util.Locale;
import koban.analysis.fair.Hint;
import koban.cli.JsonObject;
import koban.content.Item;
import koban.content.Jutsu;
import koban.geometry.Direction;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.action.ActionText;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import org.jspecify.annotations.Nullable;

/** The state line of {@code run --json}. Programs are written against these names. */
final class StateJson {
    private static final List<Direction> READING_ORDER =
            List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN);

    private StateJson() {}

    static JsonObject of(Answer answer) {
        PlayerView view = answer.view();
        Hunt hunt = view.hunt();
        JsonObject state = new JsonObject()
                .put("status", view.status())
                .put("at", view.at())
                .put("energy", view.energy())
                .put("hp", view.hp())
                .put("maxHp", view.maxHp())
                .put("chakra", view.chakra())
                .put("maxChakra", view.maxChakra())
                .put("attack", view.attack())
                .put("defence", view.defence())
                .put("ryo", view.ryo())
                .put("energyPrice", view.energyPrice())
                .put("warmth", view.warmth(view.at().x(), view.at().y()))
                .put("costs", costs(view))
                .put("items", items(view.items()))
                .put("jutsu", view.jutsu().stream().map(StateJson::jutsu).toList())
                .put("hunt", hunt == null ? null : hunt(hunt))
                .put("region", hunt == null ? null : hunt.region())
                .put("offer", offer(view.offer()))
                .put("actions", view.actions().stream().map(ActionText::of).toList())
                .put(
                        "events",
                        answer.events().stream()
                                .map(event -> EventJson.of(event, view))
                                .toList())
                .put("seed", answer.game().seed())
                .put("timeLeft", view.timeLeft())
                .put("mounds", view.mounds())
                .put("reserve", view.reserve())
                .put("keys", view.keys())
                .put("energyForSale", view.energyForSale());
        if (answer.refused() != null) {
            state.put("refused", answer.refused());
        }
        Hint hint = answer.hint();
        if (hint != null) {
            state.put(
                    "hint",
                    new JsonObject().put("action", ActionText.of(hint.action())).put("sure", hint.sure()));
        }
        if (answer.before() == null) {
            state.put("map", map(view));
        } else if (!view.ending().isEmpty()) {
            state.put("map", map(view).put("ending", view.ending()));
        }
        return state.put("seen", SeenJson.of(answer));
    }

    private static JsonObject map(PlayerView view) {
        Settings settings = view.settings();
        return new JsonObject()
                .put("name", settings.name())
                .put("description", settings.description())
                .put("width", view.area().width())
                .put("height", view.area().height())
                .put("danger", settings.danger())
                .put("wealth", settings.wealth())
                .put("floor", settings.floor())
                .put("maxEnergy", settings.maxEnergy())
                .put("sight", settings.sight())
                .put("warmth", settings.warmth());
    }

    private static JsonObject costs(PlayerView view) {
        JsonObject costs = new JsonObject();
        for (Direction direction : READING_ORDER) {
            if (view.cost(direction) != TileMap.BLOCKED) {
                costs.put(direction.name().toLowerCase(Locale.ROOT), view.cost(direction));
            }
        }
        return costs;
    }

    private static JsonObject hunt(Hunt hunt) {
        return new JsonObject().put("required", hunt.required()).put("collected", hunt.collected());
    }

    static List<JsonObject> items(List<Item> items) {
        return items.stream().map(StateJson::item).toList();
    }

    static JsonObject item(Item item) {
        return new JsonObject()
                .put("kind", item.kind())
                .put("name", item.name())
                .put("id", item.id())
                .put("text", item.text());
    }

    static JsonObject jutsu(Jutsu jutsu) {
        return new JsonObject()
                .put("kind", jutsu.kind())
                .put("power", jutsu.power())
                .put("chakra", jutsu.chakra());
    }

    private static @Nullable JsonObject offer(@Nullable Offer offer) {
        if (offer instanceof Offer.Locked locked) {
            List<Item> items = locked.items();
            return new JsonObject()
                    .put("kind", "locked")
                    .put("choices", locked.choices())
                    .put("revealCost", locked.revealCost())
                    .put("items", items == null ? null : items(items));
        } else if (offer instanceof Offer.Hunter hunter) {
            JsonObject odds = new JsonObject()
                    .put("trap", hunter.odds().trap())
                    .put("nothing", hunter.odds().nothing())
                    .put("piece", hunter.odds().piece());
            return new JsonObject()
                    .put("kind", "hunter")
                    .put("guardian", hunter.guardian().id())
                    .put("guardianHp", hunter.guardianHp())
                    .put("jab", hunter.jab())
                    .put("smash", hunter.smash())
                    .put("odds", odds)
                    .put("trapDamage", hunter.trapDamage());
        } else if (offer instanceof Offer.Fight fight) {
            return new JsonObject()
                    .put("kind", "fight")
                    .put("guardian", fight.guardian().id())
                    .put("guardianHp", fight.hp())
                    .put("guardianMaxHp", fight.maxHp())
                    .put("nextMove", fight.nextMove())
                    .put("damage", fight.damage())
                    .put("guardedDamage", fight.guardedDamage())
                    .put("strikeDamage", fight.strikeDamage())
                    .put("venom", fight.venom())
                    .put("fleeDamage", fight.fleeDamage());
        }
        return null;
    }
}
