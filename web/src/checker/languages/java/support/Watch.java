package minops;

/** What the checker's counters, fuel and trace call. watchers.ts has the bodies. */
public final class Watch {
    public static native int minopsTick();
    public static native void minopsEnter();
    public static native void minopsLeave();
    public static native boolean minopsStep(int line, boolean unlessThere);
    public static native boolean minopsShow(String name, Object value);
    public static native boolean minopsThen(boolean ignored);

    // Each of the rest returns its second argument, in that argument's own type.
    public static native <T> T minopsMoves(int site, T list);
    public static native <T> T minopsCount(int site, T value);
    public static native int minopsCount(int site, int value);
    public static native long minopsCount(int site, long value);
    public static native float minopsCount(int site, float value);
    public static native double minopsCount(int site, double value);

    public static native <T> T minopsSee(int id, T value);
    public static native boolean minopsSee(int id, boolean value);
    public static native byte minopsSee(int id, byte value);
    public static native char minopsSee(int id, char value);
    public static native short minopsSee(int id, short value);
    public static native int minopsSee(int id, int value);
    public static native long minopsSee(int id, long value);
    public static native float minopsSee(int id, float value);
    public static native double minopsSee(int id, double value);

    // A call that needed boxing would fit several of these.
    public static native <T> T minopsSee(int id, T value, double part);
    public static native <T> T minopsSee(int id, T value, Object part);
    public static native int minopsSee(int id, int value, double part);
    public static native int minopsSee(int id, int value, Object part);
    public static native long minopsSee(int id, long value, double part);
    public static native long minopsSee(int id, long value, Object part);
    public static native double minopsSee(int id, double value, double part);
    public static native double minopsSee(int id, double value, Object part);
}
