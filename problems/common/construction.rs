// One solution for any size, by formula.
//
// Queens a knight's move apart do not attack, so walk down two staircases: columns
// 1, 3, 5, ... and then 0, 2, 4, ...
//
//     . Q . . . .
//     . . . Q . .     The two staircases meet on a diagonal only when n mod 6 is 2 or 3.
//     . . . . . Q     Moving a few queens to the ends of their staircases fixes that.
//     Q . . . . .
//     . . Q . . .
//     . . . . Q .

/// The column of each row's queen, in O(n) time. Panics for n = 2 or 3.
/// ```
/// assert_eq!(nqueens::construction::solution(6), [1, 3, 5, 0, 2, 4]);
/// ```
pub fn solution(n: usize) -> Vec<usize> {
    assert!(n != 2 && n != 3, "there is no solution for n = 2 or 3");
    let mut odd: Vec<usize> = (1..n).step_by(2).collect();
    let mut even: Vec<usize> = (0..n).step_by(2).collect();
    if n % 6 == 2 {
        even.swap(0, 1);
        even[2..].rotate_left(1); // 2, 0, 6, 8, ..., 4
    } else if n % 6 == 3 {
        odd.rotate_left(1); // 3, 5, ..., 1
        even.rotate_left(2); // 4, 6, ..., 0, 2
    }
    [odd, even].concat()
}
