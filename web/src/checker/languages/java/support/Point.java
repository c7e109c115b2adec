package java.awt;

/** Learners use it as a pair. The runtime has no java.desktop, so this one has the same members and results. */
public class Point implements Cloneable, java.io.Serializable {
    private static final long serialVersionUID = 1;
    public int x, y;

    public Point() {}
    public Point(Point other) { this(other.x, other.y); }
    public Point(int x, int y) { this.x = x; this.y = y; }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void move(int toX, int toY) { x = toX; y = toY; }
    public void translate(int byX, int byY) { x += byX; y += byY; }
    public void setLocation(Point other) { move(other.x, other.y); }
    public void setLocation(int toX, int toY) { move(toX, toY); }
    public void setLocation(double toX, double toY) { move((int) Math.floor(toX + 0.5), (int) Math.floor(toY + 0.5)); }

    public static double distanceSq(double x1, double y1, double x2, double y2) {
        return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
    }
    public static double distance(double x1, double y1, double x2, double y2) {
        return Math.sqrt(distanceSq(x1, y1, x2, y2));
    }
    public double distanceSq(double toX, double toY) { return distanceSq(x, y, toX, toY); }
    public double distance(double toX, double toY) { return distance(x, y, toX, toY); }
    public double distanceSq(Point other) { return distanceSq(other.x, other.y); }
    public double distance(Point other) { return distance(other.x, other.y); }

    public boolean equals(Object other) { return other instanceof Point point && point.x == x && point.y == y; }
    // The order in a HashSet depends on it.
    public int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
