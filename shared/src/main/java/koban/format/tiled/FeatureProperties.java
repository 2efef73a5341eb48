package koban.format.tiled;

import java.util.LinkedHashMap;
import java.util.Map;
import koban.format.text.Words;
import koban.map.Feature;
import koban.map.Limits;
import org.jspecify.annotations.Nullable;

/** A feature as a Tiled object: its type is the object's class, and its keys are the object's properties. */
final class FeatureProperties {
    /** The class of the object that marks the start. */
    static final String START = "start";

    private FeatureProperties() {}

    /** Null where the type is no feature's. A landmark is called what its object is, unless a property names it. */
    static @Nullable Feature read(String type, String objectName, Properties properties) {
        return switch (Words.folded(type)) {
            case "treasure" -> new Feature.Treasure();
            case "bonus" ->
                new Feature.Bonus(
                        properties.whole("energy", Limits.AMOUNT),
                        properties.whole("ryo", Limits.AMOUNT),
                        properties.flag("hidden", true));
            case "penalty" ->
                new Feature.Penalty(
                        properties.loss("energy", Limits.AMOUNT),
                        properties.loss("ryo", Limits.AMOUNT),
                        properties.flag("toStart", false),
                        properties.flag("hidden", true));
            case "chest" -> chest(properties);
            case "ruin" -> new Feature.Ruin();
            case "landmark" ->
                new Feature.Landmark(properties.text("name", objectName), properties.text("material", ""));
            case "sign" -> new Feature.Sign(properties.text("text", ""));
            default -> null;
        };
    }

    /** Every key, even at its default, so that a designer finds them all in Tiled. */
    static Map<String, Object> of(Feature feature) {
        Map<String, Object> properties = new LinkedHashMap<>();
        if (feature instanceof Feature.Bonus bonus) {
            properties.put("energy", bonus.energy());
            properties.put("ryo", bonus.ryo());
            properties.put("hidden", bonus.hidden());
        } else if (feature instanceof Feature.Penalty penalty) {
            properties.put("energy", penalty.energy());
            properties.put("ryo", penalty.ryo());
            properties.put("toStart", penalty.toStart());
            properties.put("hidden", penalty.hidden());
        } else if (feature instanceof Feature.Chest chest) {
            properties.put("kind", chest.locked() ? "locked" : "any");
        } else if (feature instanceof Feature.Landmark landmark) {
            properties.put("name", landmark.name());
            properties.put("material", landmark.material());
        } else if (feature instanceof Feature.Sign sign) {
            properties.put("text", sign.text());
        }
        return properties;
    }

    private static Feature chest(Properties properties) {
        String kind = properties.text("kind", "any").strip();
        if (!kind.equalsIgnoreCase("any") && !kind.equalsIgnoreCase("locked")) {
            properties.leaveOut("kind", "must be any or locked, not " + Words.quoted(kind));
        }
        return new Feature.Chest(kind.equalsIgnoreCase("locked"));
    }
}
