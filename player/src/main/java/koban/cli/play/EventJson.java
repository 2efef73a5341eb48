package koban.cli.play;

import java.lang.reflect.RecordComponent;
import java.util.List;
import koban.cli.JsonObject;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Jutsu;
import koban.rules.PlayerView;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** An event of {@code run --json}: its record's name as the {@code type}, and a field for each component. */
final class EventJson {
    private EventJson() {}

    static JsonObject of(Event event, PlayerView view) {
        String name = event.getClass().getSimpleName();
        JsonObject json = new JsonObject().put("type", Character.toLowerCase(name.charAt(0)) + name.substring(1));
        for (RecordComponent component : event.getClass().getRecordComponents()) {
            json.put(component.getName(), plain(valueOf(component, event)));
        }
        if (event instanceof Event.Loot loot) {
            // Counted from 1, as in pick:N.
            json.put("card", loot.card() + 1);
        } else if (event instanceof Event.Moved moved) {
            // A string of moves gets one answer, but a player would have seen each tile's hint.
            json.put("warmth", view.warmth(moved.to().x(), moved.to().y()));
        } else if (event instanceof Event.Teleported jump) {
            json.put("warmth", view.warmth(jump.to().x(), jump.to().y()));
        }
        return json;
    }

    private static @Nullable Object valueOf(RecordComponent component, Event event) {
        try {
            return component.getAccessor().invoke(event);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(EventJson::plain).toList();
        } else if (value instanceof Item item) {
            return StateJson.item(item);
        } else if (value instanceof Guardian guardian) {
            return guardian.id();
        }
        return value instanceof Jutsu jutsu ? StateJson.jutsu(jutsu) : value;
    }
}
