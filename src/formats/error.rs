//! Why a game cannot be read or written.

use crate::game::{Game, IllegalMove, Move, Record, SetupError, SizeError, Variant};

pub(super) type ReadResult<T = Record> = Result<T, ReadError>;

/// Why a game cannot be read. Texts in it come from the input: clean them before showing them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing to read.
    #[error("it is empty")]
    Empty,
    /// It is the file of players or tournaments that goes with a WTHOR file of games.
    #[error("it holds only names: the games are in the .wtb file")]
    OnlyNames,
    /// The input breaks its format, in the way described.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// A later release wrote it, in this format version.
    #[error("it comes from a newer flipfour (format version {0})")]
    NewerVersion(u64),
    /// A game has more moves than this limit, variations included.
    #[error("it has more than {0} moves")]
    TooManyMoves(usize),
    /// The game cannot be played on that board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The start position is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Something else stands where a move should.
    #[error("move {number}: {text:?} is not a move")]
    NotAMove {
        /// Counted from 1.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// A Connect Four move list has a 0 at this move.
    #[error("move {0} is 0, but columns are counted from 1")]
    ColumnsFromZero(usize),
    /// A move breaks the rules.
    #[error("move {number} ({mv}): {reason}")]
    Illegal {
        /// Counted from 1, among the moves as written.
        number: usize,
        /// The move.
        mv: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// The file gives a move to the side whose turn it is not.
    #[error("move {number} ({mv}): it is the other side's turn")]
    OutOfTurn {
        /// Counted from 1, among the moves as written.
        number: usize,
        /// The move.
        mv: Move,
    },
    /// A move list, which names no board, is illegal on the standard one but legal on another.
    #[error("{cause}; the moves would fit a board of {}, but a move list names no size", .fits.size_id())]
    OtherBoard {
        /// What is wrong on the standard board.
        cause: Box<ReadError>,
        /// The smallest board that the moves fit.
        fits: Variant,
    },
    /// Lines of moves are legal both as one game and as several.
    #[error("these lines can be one game or several: join them, or put a blank line between games")]
    OneGameOrSeveral,
    /// This number after a Connect Four move list can be more moves or a score.
    #[error("the {0} at the end can be moves or a score: remove it, or the space before it")]
    MovesOrScore(String),
    /// These numbers have different separators, so some may be no moves.
    #[error("the numbers in {0:?} are set apart in different ways")]
    UnevenlySpaced(String),
    /// A position lacks squares or the side to move, or has too many.
    #[error("the position is not a whole board followed by the side to move")]
    NotABoard,
    /// The text ends in the middle of a game.
    #[error("it ends in the middle of a game")]
    CutShort,
    /// This text has no place in the format.
    #[error("{0:?} is out of place")]
    Unexpected(String),
    /// The file names a game or rules other than ours, in these words.
    #[error("{0} is a kind of game that flipfour does not play")]
    OtherGame(String),
    /// Variations lie within each other more deeply than this limit.
    #[error("its variations are nested more than {0} deep")]
    TooDeep(usize),
    /// A variation goes on from the end of the main line, which only a resignation allows.
    #[error("a variation goes on after the end of the main line")]
    VariationAfterEnd,
    /// A file of Connect Four games has a 0 on this line, so all of them count columns from 0.
    #[error("line {0} has a 0, so the file's columns are counted from 0")]
    FileFromZero(usize),
    /// The source may count columns from 0, and no move tells.
    #[error("the moves are {from_one} if columns are counted from 1, and {from_zero} if from 0")]
    FromZeroOrOne {
        /// The moves as they are written.
        from_one: String,
        /// The moves if they count from 0, here counted from 1.
        from_zero: String,
    },
    /// The text is legal in two ways.
    #[error("it can be read as {first} or as {second}")]
    TwoReadings {
        /// The start of a move list, or a game and a size.
        first: String,
        /// The other.
        second: String,
    },
    /// A score sheet lacks the move of this number, or has it twice.
    #[error("move {0} is not on exactly one square")]
    MoveNumber(usize),
    /// The text holds this game, where another was asked for.
    #[error("it is a game of {0}")]
    WrongGame(Game),
    /// The file is compressed or an archive, of the kind named.
    #[error("it is a {0} file: unpack it first")]
    Packed(String),
    /// The file is a spreadsheet's own.
    #[error("it is a spreadsheet: save it as CSV first")]
    Spreadsheet,
    /// These columns of a table could each hold the moves.
    #[error("the moves could be in any of the columns {}", .0.join(", "))]
    WhichColumn(Vec<String>),
    /// No column of a table is known to hold moves.
    #[error("no column of the table holds moves")]
    NoMovesColumn,
    /// Another program's JSON has no key that is known to hold moves.
    #[error("no key of the JSON holds moves")]
    NoMovesKey,
    /// No header names the column that was asked for.
    #[error("there is no column {0:?}")]
    NoSuchColumn(String),
    /// A row of a table does not fit its header, as when a quote is missing.
    #[error("the row does not fit the {0} columns of the header")]
    RaggedRow(usize),
    /// A spreadsheet took a list of columns for a number, and left this of it.
    #[error("{0} was rounded by a spreadsheet")]
    Rounded(String),
    /// A table has this short number for moves, where it is likelier to count them or the games.
    #[error("{0} looks like a count, not like moves")]
    Count(String),
    /// This column of a table gives a start or an opening that the moves may go on from.
    #[error("the moves may go on from the column {0:?}")]
    StartColumn(String),
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to name this game.
    #[error("this format cannot hold a game of {0}")]
    Game(Game),
    /// The format would be read as a game on another board.
    #[error("this format cannot say that the board is {}", .0.size_id())]
    Board(Variant),
    /// The format has no start position.
    #[error("this format cannot hold a set-up position")]
    StartPosition,
    /// The format has nothing but moves.
    #[error("this format cannot hold a game without moves")]
    NoMoves,
    /// The game has more moves than this limit, variations included, and could not be read back.
    #[error("the game has more than {0} moves")]
    TooManyMoves(usize),
    /// The format would be read as a game that the most discs win.
    #[error("this format cannot say that the fewest discs win")]
    Reversed,
}

impl WriteError {
    pub(crate) fn check_length(record: &Record) -> Result<(), WriteError> {
        if record.node_count() - 1 > Record::MOST_MOVES {
            return Err(WriteError::TooManyMoves(Record::MOST_MOVES));
        }
        Ok(())
    }
}

impl ReadError {
    pub(crate) fn not_a_move(number: usize, text: &str) -> ReadError {
        ReadError::NotAMove { number, text: excerpt(text) }
    }

    pub(super) fn two_lists(first: &str, second: &str) -> ReadError {
        ReadError::TwoReadings { first: excerpt(first), second: excerpt(second) }
    }

    /// The number of the move that is at fault, or 0.
    pub(super) fn move_number(&self) -> usize {
        match self {
            ReadError::NotAMove { number, .. }
            | ReadError::Illegal { number, .. }
            | ReadError::ColumnsFromZero(number) => *number,
            ReadError::OtherBoard { cause, .. } => cause.move_number(),
            _ => 0,
        }
    }

    pub(super) fn unexpected(text: &str) -> ReadError {
        ReadError::Unexpected(excerpt(text))
    }

    pub(super) fn other_game(key: &str, value: &str) -> ReadError {
        ReadError::OtherGame(format!("{key}[{}]", excerpt(value)))
    }
}

/// Only the start of `text`, which may be a whole file.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).take_while(|c| !matches!(c, '\r' | '\n')).collect()
}
