package koban.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as maps, lists and plain values, and turns those into records. Jackson's data binding would let a missing
 * value through as null, and loading it takes a fifth of the editor's start. Whatever does not fit throws
 * IllegalArgumentException.
 */
final class PlainJson {
    private PlainJson() {}

    static @Nullable Object read(InputStream in) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(in)) {
            parser.nextToken();
            Object value = value(parser);
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("more follows the value");
            }
            return value;
        }
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, value(parser));
            }
            return fields;
        }
        if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        if (token == null || token == JsonToken.VALUE_NULL) {
            return null;
        }
        if (token.isNumeric()) {
            return parser.getNumberValue();
        }
        return token.isBoolean() ? (Object) parser.getBooleanValue() : parser.getText();
    }

    /** Fields that a record does not have are left out. */
    static Object as(Type type, @Nullable Object json) {
        if (type instanceof ParameterizedType generic) {
            return collection(generic, json);
        }
        Class<?> wanted = (Class<?>) type;
        Object value = null;
        if (wanted.isRecord() && json instanceof Map<?, ?> fields) {
            value = record(wanted, fields);
        } else if (wanted.isEnum()) {
            value = constant(wanted, json);
        } else if (json instanceof Number number) {
            value = number(wanted, number);
        } else if (wanted.isInstance(json) || (wanted == boolean.class && json instanceof Boolean)) {
            value = json;
        }
        if (value == null) {
            throw new IllegalArgumentException("expected a " + wanted.getSimpleName());
        }
        return value;
    }

    private static Object collection(ParameterizedType type, @Nullable Object json) {
        Type[] parts = type.getActualTypeArguments();
        if (type.getRawType().equals(List.class) && json instanceof List<?> items) {
            List<Object> list = new ArrayList<>(items.size());
            for (Object item : items) {
                list.add(as(parts[0], item));
            }
            return list;
        }
        if (type.getRawType().equals(Map.class) && json instanceof Map<?, ?> fields) {
            Map<Object, Object> map = new LinkedHashMap<>();
            fields.forEach((name, field) -> map.put(as(parts[0], name), as(parts[1], field)));
            return map;
        }
        throw new IllegalArgumentException("expected a " + type);
    }

    private static Object record(Class<?> type, Map<?, ?> fields) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            Object field = fields.get(components[i].getName());
            boolean absent = field == null && components[i].getAnnotatedType().isAnnotationPresent(Nullable.class);
            types[i] = components[i].getType();
            values[i] = absent ? null : as(components[i].getGenericType(), field);
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make a " + type, e);
        }
    }

    private static @Nullable Object constant(Class<?> type, @Nullable Object name) {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return null;
    }

    private static @Nullable Object number(Class<?> type, Number number) {
        if (type == double.class) {
            return number.doubleValue();
        }
        if ((type == long.class || type == Long.class) && (number instanceof Integer || number instanceof Long)) {
            return number.longValue();
        }
        return (type == int.class || type == Integer.class) && number instanceof Integer ? number : null;
    }
}
