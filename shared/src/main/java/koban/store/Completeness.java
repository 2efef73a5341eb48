package koban.store;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the nulls that data binding leaves where a damaged file lacks a value. */
final class Completeness {
    private Completeness() {}

    static boolean isComplete(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().allMatch(Completeness::isComplete);
        }
        if (value instanceof Map<?, ?> map) {
            return isComplete(map.values());
        }
        if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Object part = valueOf(component, value);
                boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
                if (part == null ? !optional : !isComplete(part)) {
                    return false;
                }
            }
        }
        return value != null;
    }

    private static @Nullable Object valueOf(RecordComponent component, Object owner) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        try {
            return accessor.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + component, e);
        }
    }
}
