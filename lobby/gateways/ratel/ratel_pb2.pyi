from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Request(_message.Message):
    __slots__ = ("heartbeat", "set_nickname", "set_client_info", "create_room", "create_pve_room", "get_rooms", "join_room", "game_starting", "game_ready", "game_move", "game_reset", "watch_game", "watch_game_exit", "client_exit")
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    SET_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    SET_CLIENT_INFO_FIELD_NUMBER: _ClassVar[int]
    CREATE_ROOM_FIELD_NUMBER: _ClassVar[int]
    CREATE_PVE_ROOM_FIELD_NUMBER: _ClassVar[int]
    GET_ROOMS_FIELD_NUMBER: _ClassVar[int]
    JOIN_ROOM_FIELD_NUMBER: _ClassVar[int]
    GAME_STARTING_FIELD_NUMBER: _ClassVar[int]
    GAME_READY_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_FIELD_NUMBER: _ClassVar[int]
    GAME_RESET_FIELD_NUMBER: _ClassVar[int]
    WATCH_GAME_FIELD_NUMBER: _ClassVar[int]
    WATCH_GAME_EXIT_FIELD_NUMBER: _ClassVar[int]
    CLIENT_EXIT_FIELD_NUMBER: _ClassVar[int]
    heartbeat: HeartbeatRequest
    set_nickname: SetNicknameRequest
    set_client_info: SetClientInfoRequest
    create_room: CreateRoomRequest
    create_pve_room: CreatePveRoomRequest
    get_rooms: GetRoomsRequest
    join_room: JoinRoomRequest
    game_starting: GameStartingRequest
    game_ready: GameReadyRequest
    game_move: GameMoveRequest
    game_reset: GameResetRequest
    watch_game: WatchGameRequest
    watch_game_exit: WatchGameExitRequest
    client_exit: ClientExitRequest
    def __init__(self, heartbeat: _Optional[_Union[HeartbeatRequest, _Mapping]] = ..., set_nickname: _Optional[_Union[SetNicknameRequest, _Mapping]] = ..., set_client_info: _Optional[_Union[SetClientInfoRequest, _Mapping]] = ..., create_room: _Optional[_Union[CreateRoomRequest, _Mapping]] = ..., create_pve_room: _Optional[_Union[CreatePveRoomRequest, _Mapping]] = ..., get_rooms: _Optional[_Union[GetRoomsRequest, _Mapping]] = ..., join_room: _Optional[_Union[JoinRoomRequest, _Mapping]] = ..., game_starting: _Optional[_Union[GameStartingRequest, _Mapping]] = ..., game_ready: _Optional[_Union[GameReadyRequest, _Mapping]] = ..., game_move: _Optional[_Union[GameMoveRequest, _Mapping]] = ..., game_reset: _Optional[_Union[GameResetRequest, _Mapping]] = ..., watch_game: _Optional[_Union[WatchGameRequest, _Mapping]] = ..., watch_game_exit: _Optional[_Union[WatchGameExitRequest, _Mapping]] = ..., client_exit: _Optional[_Union[ClientExitRequest, _Mapping]] = ...) -> None: ...

class HeartbeatRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SetNicknameRequest(_message.Message):
    __slots__ = ("nickname",)
    NICKNAME_FIELD_NUMBER: _ClassVar[int]
    nickname: str
    def __init__(self, nickname: _Optional[str] = ...) -> None: ...

class SetClientInfoRequest(_message.Message):
    __slots__ = ("version",)
    VERSION_FIELD_NUMBER: _ClassVar[int]
    version: str
    def __init__(self, version: _Optional[str] = ...) -> None: ...

class CreateRoomRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CreatePveRoomRequest(_message.Message):
    __slots__ = ("difficulty",)
    DIFFICULTY_FIELD_NUMBER: _ClassVar[int]
    difficulty: int
    def __init__(self, difficulty: _Optional[int] = ...) -> None: ...

class GetRoomsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class JoinRoomRequest(_message.Message):
    __slots__ = ("room_id",)
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    def __init__(self, room_id: _Optional[int] = ...) -> None: ...

class GameStartingRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameReadyRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameMoveRequest(_message.Message):
    __slots__ = ("row", "col")
    ROW_FIELD_NUMBER: _ClassVar[int]
    COL_FIELD_NUMBER: _ClassVar[int]
    row: int
    col: int
    def __init__(self, row: _Optional[int] = ..., col: _Optional[int] = ...) -> None: ...

class GameResetRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class WatchGameRequest(_message.Message):
    __slots__ = ("room_id",)
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    def __init__(self, room_id: _Optional[int] = ...) -> None: ...

class WatchGameExitRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ClientExitRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Response(_message.Message):
    __slots__ = ("client_connect", "nickname_set", "show_options", "show_rooms", "room_create_success", "room_join_success", "room_join_fail_full", "room_join_fail_not_found", "room_play_fail_not_found", "game_starting", "game_ready", "game_move_success", "game_move_invalid", "game_move_occupied", "game_move_out_of_bounds", "game_move_not_your_turn", "game_over", "pve_difficulty_not_support", "watch_game_success", "client_exit")
    CLIENT_CONNECT_FIELD_NUMBER: _ClassVar[int]
    NICKNAME_SET_FIELD_NUMBER: _ClassVar[int]
    SHOW_OPTIONS_FIELD_NUMBER: _ClassVar[int]
    SHOW_ROOMS_FIELD_NUMBER: _ClassVar[int]
    ROOM_CREATE_SUCCESS_FIELD_NUMBER: _ClassVar[int]
    ROOM_JOIN_SUCCESS_FIELD_NUMBER: _ClassVar[int]
    ROOM_JOIN_FAIL_FULL_FIELD_NUMBER: _ClassVar[int]
    ROOM_JOIN_FAIL_NOT_FOUND_FIELD_NUMBER: _ClassVar[int]
    ROOM_PLAY_FAIL_NOT_FOUND_FIELD_NUMBER: _ClassVar[int]
    GAME_STARTING_FIELD_NUMBER: _ClassVar[int]
    GAME_READY_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_SUCCESS_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_INVALID_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_OCCUPIED_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_OUT_OF_BOUNDS_FIELD_NUMBER: _ClassVar[int]
    GAME_MOVE_NOT_YOUR_TURN_FIELD_NUMBER: _ClassVar[int]
    GAME_OVER_FIELD_NUMBER: _ClassVar[int]
    PVE_DIFFICULTY_NOT_SUPPORT_FIELD_NUMBER: _ClassVar[int]
    WATCH_GAME_SUCCESS_FIELD_NUMBER: _ClassVar[int]
    CLIENT_EXIT_FIELD_NUMBER: _ClassVar[int]
    client_connect: ClientConnectResponse
    nickname_set: NicknameSetResponse
    show_options: ShowOptionsResponse
    show_rooms: ShowRoomsResponse
    room_create_success: RoomCreateSuccessResponse
    room_join_success: RoomJoinSuccessResponse
    room_join_fail_full: RoomJoinFailFullResponse
    room_join_fail_not_found: RoomJoinFailNotFoundResponse
    room_play_fail_not_found: RoomPlayFailNotFoundResponse
    game_starting: GameStartingResponse
    game_ready: GameReadyResponse
    game_move_success: GameMoveSuccessResponse
    game_move_invalid: GameMoveInvalidResponse
    game_move_occupied: GameMoveOccupiedResponse
    game_move_out_of_bounds: GameMoveOutOfBoundsResponse
    game_move_not_your_turn: GameMoveNotYourTurnResponse
    game_over: GameOverResponse
    pve_difficulty_not_support: PveDifficultyNotSupportResponse
    watch_game_success: WatchGameSuccessResponse
    client_exit: ClientExitResponse
    def __init__(self, client_connect: _Optional[_Union[ClientConnectResponse, _Mapping]] = ..., nickname_set: _Optional[_Union[NicknameSetResponse, _Mapping]] = ..., show_options: _Optional[_Union[ShowOptionsResponse, _Mapping]] = ..., show_rooms: _Optional[_Union[ShowRoomsResponse, _Mapping]] = ..., room_create_success: _Optional[_Union[RoomCreateSuccessResponse, _Mapping]] = ..., room_join_success: _Optional[_Union[RoomJoinSuccessResponse, _Mapping]] = ..., room_join_fail_full: _Optional[_Union[RoomJoinFailFullResponse, _Mapping]] = ..., room_join_fail_not_found: _Optional[_Union[RoomJoinFailNotFoundResponse, _Mapping]] = ..., room_play_fail_not_found: _Optional[_Union[RoomPlayFailNotFoundResponse, _Mapping]] = ..., game_starting: _Optional[_Union[GameStartingResponse, _Mapping]] = ..., game_ready: _Optional[_Union[GameReadyResponse, _Mapping]] = ..., game_move_success: _Optional[_Union[GameMoveSuccessResponse, _Mapping]] = ..., game_move_invalid: _Optional[_Union[GameMoveInvalidResponse, _Mapping]] = ..., game_move_occupied: _Optional[_Union[GameMoveOccupiedResponse, _Mapping]] = ..., game_move_out_of_bounds: _Optional[_Union[GameMoveOutOfBoundsResponse, _Mapping]] = ..., game_move_not_your_turn: _Optional[_Union[GameMoveNotYourTurnResponse, _Mapping]] = ..., game_over: _Optional[_Union[GameOverResponse, _Mapping]] = ..., pve_difficulty_not_support: _Optional[_Union[PveDifficultyNotSupportResponse, _Mapping]] = ..., watch_game_success: _Optional[_Union[WatchGameSuccessResponse, _Mapping]] = ..., client_exit: _Optional[_Union[ClientExitResponse, _Mapping]] = ...) -> None: ...

class ClientConnectResponse(_message.Message):
    __slots__ = ("client_id",)
    CLIENT_ID_FIELD_NUMBER: _ClassVar[int]
    client_id: int
    def __init__(self, client_id: _Optional[int] = ...) -> None: ...

class NicknameSetResponse(_message.Message):
    __slots__ = ("invalid_length",)
    INVALID_LENGTH_FIELD_NUMBER: _ClassVar[int]
    invalid_length: int
    def __init__(self, invalid_length: _Optional[int] = ...) -> None: ...

class ShowOptionsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RoomSummary(_message.Message):
    __slots__ = ("room_id", "room_owner", "room_client_count", "room_type")
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_OWNER_FIELD_NUMBER: _ClassVar[int]
    ROOM_CLIENT_COUNT_FIELD_NUMBER: _ClassVar[int]
    ROOM_TYPE_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    room_owner: str
    room_client_count: int
    room_type: str
    def __init__(self, room_id: _Optional[int] = ..., room_owner: _Optional[str] = ..., room_client_count: _Optional[int] = ..., room_type: _Optional[str] = ...) -> None: ...

class ShowRoomsResponse(_message.Message):
    __slots__ = ("rooms",)
    ROOMS_FIELD_NUMBER: _ClassVar[int]
    rooms: _containers.RepeatedCompositeFieldContainer[RoomSummary]
    def __init__(self, rooms: _Optional[_Iterable[_Union[RoomSummary, _Mapping]]] = ...) -> None: ...

class RoomCreateSuccessResponse(_message.Message):
    __slots__ = ("id", "room_owner", "room_type")
    ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_OWNER_FIELD_NUMBER: _ClassVar[int]
    ROOM_TYPE_FIELD_NUMBER: _ClassVar[int]
    id: int
    room_owner: str
    room_type: str
    def __init__(self, id: _Optional[int] = ..., room_owner: _Optional[str] = ..., room_type: _Optional[str] = ...) -> None: ...

class RoomJoinSuccessResponse(_message.Message):
    __slots__ = ("client_id", "client_nickname", "room_id", "room_owner", "room_client_count")
    CLIENT_ID_FIELD_NUMBER: _ClassVar[int]
    CLIENT_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_OWNER_FIELD_NUMBER: _ClassVar[int]
    ROOM_CLIENT_COUNT_FIELD_NUMBER: _ClassVar[int]
    client_id: int
    client_nickname: str
    room_id: int
    room_owner: str
    room_client_count: int
    def __init__(self, client_id: _Optional[int] = ..., client_nickname: _Optional[str] = ..., room_id: _Optional[int] = ..., room_owner: _Optional[str] = ..., room_client_count: _Optional[int] = ...) -> None: ...

class RoomJoinFailFullResponse(_message.Message):
    __slots__ = ("room_id", "room_owner")
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    ROOM_OWNER_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    room_owner: str
    def __init__(self, room_id: _Optional[int] = ..., room_owner: _Optional[str] = ...) -> None: ...

class RoomJoinFailNotFoundResponse(_message.Message):
    __slots__ = ("room_id",)
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    def __init__(self, room_id: _Optional[int] = ...) -> None: ...

class RoomPlayFailNotFoundResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameStartingResponse(_message.Message):
    __slots__ = ("room_id", "black_player_id", "black_player_nickname", "white_player_id", "white_player_nickname", "board_size")
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    BLACK_PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BLACK_PLAYER_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    WHITE_PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    WHITE_PLAYER_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    BOARD_SIZE_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    black_player_id: int
    black_player_nickname: str
    white_player_id: int
    white_player_nickname: str
    board_size: int
    def __init__(self, room_id: _Optional[int] = ..., black_player_id: _Optional[int] = ..., black_player_nickname: _Optional[str] = ..., white_player_id: _Optional[int] = ..., white_player_nickname: _Optional[str] = ..., board_size: _Optional[int] = ...) -> None: ...

class GameReadyResponse(_message.Message):
    __slots__ = ("client_nickname", "status", "client_id")
    CLIENT_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    CLIENT_ID_FIELD_NUMBER: _ClassVar[int]
    client_nickname: str
    status: str
    client_id: int
    def __init__(self, client_nickname: _Optional[str] = ..., status: _Optional[str] = ..., client_id: _Optional[int] = ...) -> None: ...

class GameMoveSuccessResponse(_message.Message):
    __slots__ = ("row", "col", "piece", "player_nickname", "player_id")
    ROW_FIELD_NUMBER: _ClassVar[int]
    COL_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    row: int
    col: int
    piece: str
    player_nickname: str
    player_id: int
    def __init__(self, row: _Optional[int] = ..., col: _Optional[int] = ..., piece: _Optional[str] = ..., player_nickname: _Optional[str] = ..., player_id: _Optional[int] = ...) -> None: ...

class GameMoveInvalidResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameMoveOccupiedResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameMoveOutOfBoundsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameMoveNotYourTurnResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GameOverResponse(_message.Message):
    __slots__ = ("result", "winner_nickname")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    WINNER_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    result: str
    winner_nickname: str
    def __init__(self, result: _Optional[str] = ..., winner_nickname: _Optional[str] = ...) -> None: ...

class PveDifficultyNotSupportResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class WatchGameSuccessResponse(_message.Message):
    __slots__ = ("owner", "status")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    owner: str
    status: str
    def __init__(self, owner: _Optional[str] = ..., status: _Optional[str] = ...) -> None: ...

class ClientExitResponse(_message.Message):
    __slots__ = ("room_id", "exit_client_id", "exit_client_nickname")
    ROOM_ID_FIELD_NUMBER: _ClassVar[int]
    EXIT_CLIENT_ID_FIELD_NUMBER: _ClassVar[int]
    EXIT_CLIENT_NICKNAME_FIELD_NUMBER: _ClassVar[int]
    room_id: int
    exit_client_id: int
    exit_client_nickname: str
    def __init__(self, room_id: _Optional[int] = ..., exit_client_id: _Optional[int] = ..., exit_client_nickname: _Optional[str] = ...) -> None: ...
